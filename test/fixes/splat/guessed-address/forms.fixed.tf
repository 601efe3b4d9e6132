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
    address  = aws_elasticache_cluster.cache.cache_nodes[i].address
    endpoint = "${aws_elasticache_cluster.cache.cache_nodes[i].address}:${aws_elasticache_cluster.cache.cache_nodes[i].port}"
    first    = aws_elasticache_cluster.cache.cache_nodes[0].address
  }]
}
