# Much-used types, roughly the commonest first. `one` lists values of which a resource has one; `~` leaves the field out.
aws_iam_role:
  name: app
  path: { one: [~, /, /service/] }
  description: { one: [~, For the app] }
  assume_role_policy: &policy
    one:
      - '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"sts:AssumeRole","Principal":{"Service":"ec2.amazonaws.com"}}]}'
      - '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"sts:AssumeRole","Principal":{"Service":"lambda.amazonaws.com"}}]}'
  tags: &tags { one: [~, { team: a }, { team: b, stage: prod }] }
aws_instance:
  ami: ami-12345678
  instance_type: { one: [t3.micro, t3.large, m5.large] }
  subnet_id: subnet-11111111
  user_data: { one: [echo 1, echo 2] }
  user_data_replace_on_change: { one: [~, true, false] }
  vpc_security_group_ids: [sg-11111111]
  root_block_device:
    { volume_size: 20, volume_type: { one: [gp2, gp3] }, encrypted: { one: [true, false] } }
  ebs_block_device: { one: [~, { device_name: /dev/sdf, volume_size: { one: [20, 40] } }] }
  tags: *tags
aws_security_group:
  name: web
  description: { one: [~, Web, Web servers] }
  vpc_id: vpc-11111111
  ingress:
    - { from_port: 80, to_port: 443, protocol: tcp, cidr_blocks: [10.1.0.0/16] }
    - { from_port: 22, to_port: 22, protocol: tcp, cidr_blocks: [10.2.0.0/16] }
aws_s3_bucket:
  {
    bucket: logs-1,
    force_destroy: { one: [~, true] },
    object_lock_enabled: { one: [true, false] },
    tags: *tags,
  }
aws_route53_record:
  zone_id: Z1111111
  name: www1.example.com
  type: { one: [CNAME, TXT] }
  ttl: 300
  records: [host1.example.com]
aws_iam_role_policy_attachment: { role: app, policy_arn: "arn:aws:iam::123456789012:policy/read1" }
aws_subnet:
  vpc_id: vpc-11111111
  cidr_block: 10.0.1.0/24
  availability_zone: { one: [eu-west-1a, eu-west-1b] }
  ipv6_cidr_block: { one: ["2600:1f14:0:1::/64", "2600:1f14:0:2::/64"] }
  assign_ipv6_address_on_creation: { one: [~, true] }
  map_public_ip_on_launch: { one: [~, true] }
aws_security_group_rule:
  type: { one: [ingress, egress] }
  security_group_id: sg-11111111
  from_port: 80
  to_port: 443
  protocol: { one: [tcp, udp] }
  cidr_blocks: [10.1.0.0/16]
  description: { one: [~, Web] }
aws_iam_policy: { name: read, description: { one: [~, Reads] }, policy: *policy }
aws_vpc:
  cidr_block: 10.1.0.0/16
  instance_tenancy: { one: [~, default, dedicated] }
  enable_dns_hostnames: true
  region: { one: [~, eu-west-1, us-east-1] }
  tags: *tags
aws_db_instance:
  identifier: main-1
  engine: { one: [postgres, mysql] }
  engine_version: "15.4"
  instance_class: db.t3.micro
  allocated_storage: 20
  db_name: app
  username: app
  password: password1
  storage_encrypted: { one: [~, true] }
  multi_az: { one: [true, false] }
aws_lambda_function:
  function_name: worker
  role: arn:aws:iam::123456789012:role/worker1
  s3_bucket: code
  s3_key: worker1.zip
  handler: main.handle
  runtime: { one: [python3.12, python3.13] }
  memory_size: { one: [~, 128, 512] }
  environment: { one: [~, { variables: { LEVEL: info } }] }
aws_lb:
  name: front
  load_balancer_type: { one: [~, application, network] }
  internal: { one: [true, false] }
  subnets: { one: [[subnet-1, subnet-2], [subnet-1, subnet-3], [subnet-1, subnet-2, subnet-3]] }
  security_groups: [sg-11111111]
aws_vpc_security_group_ingress_rule:
  one:
    - {
        security_group_id: sg-11111111,
        ip_protocol: tcp,
        from_port: 80,
        to_port: 443,
        cidr_ipv4: 10.1.0.0/16,
      }
    - {
        security_group_id: sg-11111111,
        ip_protocol: tcp,
        from_port: 80,
        to_port: 443,
        referenced_security_group_id: sg-22222222,
      }
aws_cloudwatch_log_group: { name: /app/web, retention_in_days: { one: [~, 7, 30] }, tags: *tags }
aws_lb_target_group:
  name: web
  port: 80
  protocol: { one: [HTTP, HTTPS] }
  vpc_id: vpc-11111111
  target_type: { one: [~, instance, ip] }
  health_check: { path: /health, interval: 30 }
aws_elasticache_cluster:
  cluster_id: cache
  engine: { one: [memcached, redis] }
  engine_version: { one: [5.0.5, 5.0.6] }
  node_type: { one: [cache.t3.micro, cache.t3.small] }
  num_cache_nodes: 1
aws_ssm_parameter:
  {
    name: /app/key,
    type: { one: [String, SecureString] },
    value: one,
    tier: { one: [Standard, Advanced] },
  }
aws_route:
  {
    route_table_id: rtb-11111111,
    destination_cidr_block: 10.1.0.0/16,
    nat_gateway_id: nat-11111111,
  }
aws_sqs_queue: { name: jobs, delay_seconds: { one: [~, 0, 10] }, visibility_timeout_seconds: 60 }
aws_ecs_service:
  name: web
  cluster: main
  task_definition: web:1
  desired_count: 2
  launch_type: { one: [EC2, FARGATE] }
  network_configuration: { subnets: [subnet-1] }
aws_ecs_task_definition:
  family: web
  cpu: "256"
  container_definitions: '[{"name":"web","image":"web:1"}]'
  volume: { one: [~, { name: data }] }
aws_kms_key:
  {
    description: Data,
    key_usage: { one: [~, ENCRYPT_DECRYPT, SIGN_VERIFY] },
    enable_key_rotation: { one: [~, true] },
  }
aws_rds_cluster:
  cluster_identifier: main-1
  engine: { one: [aurora-postgresql, postgres] }
  storage_type: { one: [io1, gp3] }
  master_username: app
  master_password: password1
  database_name: app
aws_eks_cluster:
  name: main
  role_arn: arn:aws:iam::123456789012:role/cluster1
  version: "1.31"
  vpc_config: { subnet_ids: [subnet-1, subnet-2] }
  encryption_config:
    {
      one:
        [
          ~,
          {
            resources: [secrets],
            provider: { key_arn: "arn:aws:kms:eu-west-1:123456789012:key/1" },
          },
        ],
    }
aws_eks_node_group:
  cluster_name: main
  node_group_name: workers
  node_role_arn: arn:aws:iam::123456789012:role/node1
  subnet_ids: [subnet-1]
  instance_types: [t3.large]
  scaling_config: { desired_size: 2, min_size: 1, max_size: 5 }
aws_autoscaling_group:
  name: web
  min_size: 1
  max_size: 3
  vpc_zone_identifier: [subnet-1]
  launch_template: { id: lt-11111111, version: "1" }
aws_ebs_volume:
  {
    availability_zone: eu-west-1a,
    size: 20,
    type: { one: [gp2, gp3] },
    encrypted: { one: [true, false] },
  }
aws_secretsmanager_secret_version: { secret_id: app, secret_string: { one: [one, two] } }
aws_elasticache_replication_group:
  replication_group_id: cache
  description: Cache
  engine: { one: [redis, valkey] }
  engine_version: { one: ["7.0", "7.1", "7.2"] }
  node_type: cache.t3.micro
aws_ecr_repository:
  name: web
  image_tag_mutability: { one: [~, IMMUTABLE] }
  encryption_configuration: { one: [~, { encryption_type: KMS }] }
aws_vpc_endpoint:
  vpc_id: vpc-11111111
  service_name: com.amazonaws.eu-west-1.s3
  vpc_endpoint_type: { one: [~, Gateway, Interface] }
  private_dns_enabled: { one: [true, false] }
aws_nat_gateway: { subnet_id: subnet-11111111, allocation_id: eipalloc-11111111, tags: *tags }
aws_acm_certificate: { domain_name: www1.example.com, validation_method: { one: [DNS, EMAIL] } }
aws_sns_topic: { name: alerts, display_name: { one: [~, Alerts] } }
aws_fsx_lustre_file_system:
  subnet_ids: [subnet-1]
  storage_capacity: { one: [1200, 2400, 4800] }
  deployment_type: { one: [~, SCRATCH_2] }
aws_sagemaker_notebook_instance:
  name: notes
  role_arn: arn:aws:iam::123456789012:role/notes1
  instance_type: ml.t3.medium
  volume_size: { one: [~, 10, 20] }
