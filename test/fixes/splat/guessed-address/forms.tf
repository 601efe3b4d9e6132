variable "nodes" {
  default = 2
}

resource "aws_elasticache_cluster" "cache" {
  cluster_id      = "cache"
  engine          = "memcached"
  node_type       = "cache.t3.micro"
  num_cache_nodes = var.nodes
}

output "nodes" {
  value = [for i in range(var.nodes) : {
    address  = replace(aws_elasticache_cluster.cache.cluster_address, ".cfg.", format(".%04d.", i + 1))
    endpoint = replace(aws_elasticache_cluster.cache.configuration_endpoint, "cfg", format("%04d", 1 + i))
    first    = replace(replace(aws_elasticache_cluster.cache.configuration_endpoint, "cfg", format("%04d", 1)), ":11211", "")
  }]
}
