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
  value = "${join(",", data.template_file.cache_cache_nodes_address.*.rendered)}"
}

# From Terraform 0.12 this is aws_elasticache_cluster.cache.cache_nodes[*].address.
data "template_file" "cache_cache_nodes_address" {
  count    = "${var.nodes}"
  template = "${lookup(aws_elasticache_cluster.cache.cache_nodes[count.index], "address")}"
}

output "first" {
  value = "${element(data.template_file.cache_cache_nodes_address.*.rendered, 0)}"
}

output "ports" {
  value = ["${data.template_file.cache_cache_nodes_port.*.rendered}"]
}

# From Terraform 0.12 this is aws_elasticache_cluster.cache.cache_nodes[*].port.
data "template_file" "cache_cache_nodes_port" {
  count    = "${var.nodes}"
  template = "${lookup(aws_elasticache_cluster.cache.cache_nodes[count.index], "port")}"
}
