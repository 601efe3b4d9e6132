region: $locations:primary
description: Batch jobs
ip_cidr_range: 10.0.8.0/24
enable_private_access: false
iam:
  roles/compute.networkUser:
    - group:batch@example.com
secondary_ip_ranges:
  pods:
    ip_cidr_range: 192.168.0.0/24
flow_logs_config:
  aggregation_interval: INTERVAL_5_SEC
  flow_sampling: 0.5
