/** Types whose id looks like an identity and is not one, by the reason. */
const EXCLUDED: Readonly<Record<string, readonly string[]>> = {
  "It runs or waits for something, and owns no object": [
    "aws_acm_certificate_validation",
    "aws_lambda_invocation",
    "aws_ses_domain_identity_verification",
    "azurerm_container_registry_task_schedule_run_now",
    "google_project_default_service_accounts",
    "google_project_iam_member_remove",
    "google_sql_provision_script",
  ],
  "Each instance adds a version under the same name": ["aws_sagemaker_image_version"],
  "Several instances can each manage their own part of one object": [
    "aws_grafana_role_association",
    "aws_proxy_protocol_policy",
    "aws_vpc_peering_connection_options",
    "google_compute_bulk_per_instance_config",
  ],
  "Two objects can share the id": ["aws_api_gateway_domain_name", "aws_rum_metrics_destination"],
  "Modules each turn on what they need, and asking twice does no harm": ["google_project_service"],
};

const TYPES = new Set(Object.values(EXCLUDED).flat());

export function isExcluded(type: string): boolean {
  return TYPES.has(type);
}
