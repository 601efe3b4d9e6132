# Much-used types, roughly the commonest first. `one` lists values of which a resource has one; `~` leaves the field out.
google_project_iam_member:
  project: project-1
  role: { one: [roles/viewer, roles/editor] }
  member: user:someone1@example.com
  condition: { one: [~, { title: weekdays, expression: "true" }] }
google_storage_bucket:
  name: logs-1
  location: { one: [EU, eu, US] }
  storage_class: { one: [~, STANDARD, NEARLINE] }
  versioning: { enabled: true }
  retention_policy: { retention_period: 60, is_locked: { one: [~, true, false] } }
  labels: &labels { one: [~, { team: a }, { team: b, stage: prod }] }
google_service_account:
  { account_id: worker-1, display_name: { one: [~, Worker] }, project: project-1 }
google_compute_instance:
  name: web
  machine_type: { one: [e2-small, e2-medium] }
  zone: { one: [us-central1-a, us-central1-b] }
  metadata_startup_script: { one: [~, echo 1, echo 2] }
  boot_disk: { initialize_params: { image: debian-cloud/debian-12, size: 20 } }
  network_interface: { subnetwork: web, network_ip: 10.0.0.2 }
  labels: *labels
google_compute_subnetwork:
  name: web
  network: main
  region: &region { one: [us-central1, US-CENTRAL1, europe-west1] }
  ip_cidr_range: { one: [10.0.0.0/24, 10.0.0.0/20, 10.0.1.0/24, 10.1.0.0/16] }
  private_ip_google_access: true
google_compute_firewall:
  name: web
  network: { one: [main, projects/project-1/global/networks/main, other] }
  source_ranges: [10.1.0.0/16]
  allow: { protocol: tcp, ports: ["443"] }
  priority: { one: [~, 1000, 900] }
google_compute_network:
  {
    name: main,
    auto_create_subnetworks: { one: [~, true, false] },
    routing_mode: { one: [GLOBAL, REGIONAL] },
  }
google_project_service:
  {
    project: project-1,
    service: { one: [run.googleapis.com, dns.googleapis.com] },
    disable_on_destroy: false,
  }
google_container_cluster:
  name: main
  location: us-central1
  initial_node_count: 1
  network: main
  enable_l4_ilb_subsetting: { one: [true, false] }
  release_channel: { channel: { one: [REGULAR, STABLE] } }
google_container_node_pool:
  name: work
  cluster: main
  location: us-central1
  node_count: 2
  node_config:
    {
      machine_type: e2-medium,
      disk_size_gb: 50,
      preemptible: { one: [~, true] },
      service_account: node1@example.com,
    }
google_sql_database_instance:
  name: main
  region: us-central1
  database_version: { one: [POSTGRES_15, POSTGRES_16] }
  settings:
    tier: db-custom-2-7680
    disk_size: { one: [20, 50, 100] }
    disk_autoresize: false
    ip_configuration: { private_network: { one: [~, projects/project-1/global/networks/main] } }
google_compute_disk:
  name: data
  zone: us-central1-a
  size: { one: [20, 50, 100] }
  type: { one: [pd-ssd, hyperdisk-balanced] }
  provisioned_iops: 3000
  labels: *labels
google_bigquery_dataset:
  {
    dataset_id: events,
    location: { one: [EU, US] },
    description: { one: [~, Events] },
    labels: *labels,
  }
google_dns_record_set:
  {
    name: www1.example.com.,
    managed_zone: main,
    type: { one: [A, TXT] },
    ttl: 300,
    rrdatas: [10.0.0.1],
  }
google_pubsub_subscription:
  name: jobs
  topic: { one: [jobs, projects/elsewhere/topics/jobs, other] }
  ack_deadline_seconds: 20
  filter: { one: [~, "attributes:kind"] }
google_compute_address:
  { name: web, region: *region, address_type: { one: [~, EXTERNAL, INTERNAL] }, labels: *labels }
google_secret_manager_secret: { secret_id: key, replication: { auto: {} }, labels: *labels }
google_cloud_run_v2_service:
  name: web
  location: us-central1
  template:
    { containers: { image: "web:1", env: [{ name: A, value: one }, { name: B, value: two }] } }
google_compute_instance_template:
  name: web
  machine_type: e2-small
  disk: { source_image: debian-cloud/debian-12 }
  network_interface: { network: main }
  labels: *labels
google_kms_crypto_key:
  name: data
  key_ring: projects/project-1/locations/us/keyRings/main1
  purpose: { one: [~, ENCRYPT_DECRYPT, MAC] }
  rotation_period: 100000s
google_redis_instance:
  name: cache
  memory_size_gb: 2
  tier: { one: [~, STANDARD_HA] }
  redis_version: { one: [REDIS_6_X, REDIS_7_0, REDIS_7_2, REDIS_5_0] }
google_storage_bucket_iam_member:
  { bucket: logs-1, role: roles/storage.admin, member: "user:someone1@example.com" }
google_compute_router_nat:
  name: out
  router: main
  region: us-central1
  nat_ip_allocate_option: AUTO_ONLY
  source_subnetwork_ip_ranges_to_nat: ALL_SUBNETWORKS_ALL_IP_RANGES
google_compute_forwarding_rule:
  name: web
  region: us-central1
  load_balancing_scheme: { one: [INTERNAL, INTERNAL_MANAGED] }
  allow_global_access: { one: [true, false] }
google_artifact_registry_repository:
  { repository_id: images, location: us, format: { one: [DOCKER, NPM] }, description: Images }
google_spanner_database:
  instance: main
  name: app
  ddl: { one: [[CREATE TABLE a], [CREATE TABLE a, CREATE TABLE b], [CREATE TABLE c]] }
google_vpc_access_connector:
  name: out
  network: main
  ip_cidr_range: 10.8.0.0/28
  min_instances: { one: [2, 3] }
  max_instances: { one: [5, 8] }
google_storage_notification:
  {
    bucket: logs-1,
    topic: projects/project-1/topics/jobs1,
    payload_format: { one: [NONE, JSON_API_V1] },
  }
