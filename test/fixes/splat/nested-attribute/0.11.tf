terraform {
  required_version = "~> 0.11.14"
}

variable "nodes" {
  default = 2
}

resource "aws_elasticache_cluster" "cache" {
  cluster_id      = "cache"
  engine          = "memcached"
  node_type       = "cache.t3.micro"
  num_cache_nodes = "${var.nodes}"
}

output "all" {
  value = "${join(",", aws_elasticache_cluster.cache.cache_nodes.*.address)}"
}

output "first" {
  value = "${element(aws_elasticache_cluster.cache.cache_nodes.*.address, 0)}"
}

output "ports" {
  value = ["${aws_elasticache_cluster.cache.cache_nodes.*.port}"]
}
