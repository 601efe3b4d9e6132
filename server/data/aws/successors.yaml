# Written by `npm run record successors`, from aws 6.46.0.
successors:
  evidence: https://github.com/hashicorp/terraform-provider-aws/tree/v6.46.0
  names:
    aws_api_gateway_domain_name_access_association.id:
      - arn
    aws_arczonalshift_autoshift_observer_notification_status.id:
      - region
    aws_auditmanager_account_registration.id:
      - region
    aws_batch_job_queue.id:
      - arn
    aws_bcmdataexports_export.id:
      - arn
    aws_bedrock_custom_model.id:
      - job_arn
    aws_bedrock_model_invocation_logging_configuration.id:
      - region
    aws_bedrock_provisioned_model_throughput.id:
      - provisioned_model_arn
    aws_cloudformation_stack_set_instance.region:
      - stack_set_instance_region
    aws_cloudwatch_event_rule.is_enabled:
      - state
    aws_cloudwatch_otel_enrichment.id:
      - region
    aws_codeconnections_connection.id:
      - arn
    aws_codeconnections_host.id:
      - arn
    aws_config_aggregate_authorization.region:
      - authorized_aws_region
    aws_devopsguru_event_sources_config.id:
      - region
    aws_devopsguru_service_integration.id:
      - region
    aws_dx_hosted_connection.region:
      - connection_region
    aws_dynamodb_table.global_secondary_index.hash_key:
      - key_schema
    aws_dynamodb_table.global_secondary_index.range_key:
      - key_schema
    aws_guardduty_detector.datasources:
      - aws_guardduty_detector_feature
    aws_guardduty_organization_configuration.datasources:
      - aws_guardduty_organization_configuration_feature
    aws_iam_role.managed_policy_arns:
      - aws_iam_role_policy_attachment
    aws_iam_role.inline_policy:
      - aws_iam_role_policy
    aws_instance.network_interface:
      - primary_network_interface
    aws_kendra_data_source.configuration.s3_configuration:
      - template_configuration
    aws_kendra_data_source.configuration.web_crawler_configuration:
      - template_configuration
    aws_kinesis_analytics_application:
      - aws_kinesisanalyticsv2_application
    aws_observabilityadmin_telemetry_enrichment.id:
      - region
    aws_observabilityadmin_telemetry_evaluation.id:
      - region
    aws_observabilityadmin_telemetry_evaluation_for_organization.id:
      - region
    aws_organizations_account.status:
      - state
    aws_rds_integration.id:
      - arn
    aws_redshift_logging.id:
      - cluster_identifier
    aws_rekognition_stream_processor.stream_processor_arn:
      - arn
    aws_resourceexplorer2_index.id:
      - arn
    aws_resourceexplorer2_view.id:
      - arn
    aws_s3_bucket.acceleration_status:
      - aws_s3_bucket_accelerate_configuration
    aws_s3_bucket.acl:
      - aws_s3_bucket_acl
    aws_s3_bucket.policy:
      - aws_s3_bucket_policy
    aws_s3_bucket.request_payer:
      - aws_s3_bucket_request_payment_configuration
    aws_s3_bucket.website_domain:
      - aws_s3_bucket_website_configuration
    aws_s3_bucket.website_endpoint:
      - aws_s3_bucket_website_configuration
    aws_s3_bucket.cors_rule:
      - aws_s3_bucket_cors_configuration
    aws_s3_bucket.grant:
      - aws_s3_bucket_acl
    aws_s3_bucket.lifecycle_rule:
      - aws_s3_bucket_lifecycle_configuration
    aws_s3_bucket.logging:
      - aws_s3_bucket_logging
    aws_s3_bucket.replication_configuration:
      - aws_s3_bucket_replication_configuration
    aws_s3_bucket.server_side_encryption_configuration:
      - aws_s3_bucket_server_side_encryption_configuration
    aws_s3_bucket.versioning:
      - aws_s3_bucket_versioning
    aws_s3_bucket.website:
      - aws_s3_bucket_website_configuration
    aws_s3_bucket_object:
      - aws_s3_object
    aws_s3_bucket_object.bucket:
      - aws_s3_object
    aws_s3_bucket_object.key:
      - aws_s3_object
    aws_s3_bucket_replication_configuration.rule.prefix:
      - filter
    aws_s3_directory_bucket.id:
      - bucket
    aws_savingsplans_savings_plan.offering_id:
      - savings_plan_offering_id
    aws_securitylake_data_lake.id:
      - arn
    aws_securitylake_subscriber_notification.endpoint_id:
      - subscriber_endpoint
    aws_servicequotas_auto_management.id:
      - region
    aws_servicequotas_template.region:
      - aws_region
    aws_shield_application_layer_automatic_response.id:
      - resource_arn
    aws_spot_instance_request.network_interface:
      - primary_network_interface
    aws_ssmincidents_replication_set.region:
      - regions
    aws_ssoadmin_application.application_arn:
      - arn
    aws_ssoadmin_application.id:
      - arn
    aws_ssoadmin_application_assignment_configuration.id:
      - application_arn
    aws_xray_trace_segment_destination.id:
      - region
    data.aws_cognito_user_pool.user_pool_tags:
      - tags
    data.aws_lambda_function.source_code_hash:
      - code_sha256
    data.aws_lambda_layer_version.source_code_hash:
      - code_sha256
    data.aws_networkmanager_core_network_policy_document.segment_actions.via.with_edge_override.use_edge:
      - use_edge_location
    data.aws_region.name:
      - region
    data.aws_s3_bucket_object:
      - aws_s3_object
    data.aws_s3_bucket_object.bucket:
      - aws_s3_object
    data.aws_s3_bucket_objects:
      - aws_s3_objects
    data.aws_s3_bucket_objects.bucket:
      - aws_s3_objects
    data.aws_savingsplans_savings_plan.offering_id:
      - savings_plan_offering_id
    data.aws_servicequotas_templates.region:
      - aws_region
    data.aws_ssmincidents_replication_set.region:
      - regions
    data.aws_vpc_endpoint_service.region:
      - service_region
    data.aws_vpc_peering_connection.region:
      - requester_region
