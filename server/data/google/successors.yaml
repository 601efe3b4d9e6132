# Written by `npm run record successors`, from google 7.33.0.
successors:
  evidence: https://github.com/hashicorp/terraform-provider-google/tree/v7.33.0
  names:
    google_backup_dr_backup_vault.force_delete:
      - ignore_inactive_datasources
    google_bigtable_gc_policy.max_age.days:
      - duration
    google_certificate_manager_certificate.self_managed.certificate_pem:
      - pem_certificate
    google_certificate_manager_certificate.self_managed.private_key_pem:
      - pem_private_key
    google_compute_firewall.enable_logging:
      - log_config
    google_compute_network.numeric_id:
      - network_id
    google_container_cluster.binary_authorization.enabled:
      - evaluation_mode
    google_data_catalog_entry_group:
      - google_dataplex_entry_group
    google_data_catalog_tag_template:
      - google_dataplex_aspect_type
    google_data_loss_prevention_job_trigger.inspect_job.actions.publish_findings_to_cloud_data_catalog:
      - publish_findings_to_dataplex_catalog
    google_filestore_instance.zone:
      - location
    google_gemini_gemini_gcp_enablement_setting.disable_web_grounding:
      - web_grounding_type
    google_gke_hub_feature_membership.mesh.control_plane:
      - management
    google_healthcare_fhir_store.notification_config:
      - notification_configs
    google_memorystore_instance.desired_psc_auto_connections:
      - desired_auto_created_endpoints
    google_network_security_intercept_endpoint_group_association.locations_details:
      - locations
    google_network_security_mirroring_endpoint_group_association.locations_details:
      - locations
    google_notebooks_environment:
      - google_workbench_instance
    google_notebooks_instance:
      - google_workbench_instance
    google_notebooks_runtime:
      - google_workbench_instance
    google_project_access_approval_settings.project:
      - project_id
    google_public_ca_external_account_key.b64_mac_key:
      - mac_key
    google_public_ca_external_account_key.b64url_mac_key:
      - mac_key
    google_pubsub_lite_subscription:
      - google_pubsub_subscription
    google_pubsub_lite_topic:
      - google_pubsub_topic
    google_scc_v2_organization_scc_big_query_exports:
      - google_scc_v2_organization_scc_big_query_export
    data.google_compute_network.numeric_id:
      - network_id
