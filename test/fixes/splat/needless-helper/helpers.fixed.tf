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
  value = {
    all     = aws_elasticache_cluster.cache.cache_nodes[*].address
    last    = tostring(aws_elasticache_cluster.cache.cache_nodes[var.nodes - 1].port)
    size    = length([for index in range(var.nodes) : aws_elasticache_cluster.cache.cache_nodes[index].address])
    first   = [for index in range(1) : lookup(aws_elasticache_cluster.cache.cache_nodes[index], "address")]
    guessed = aws_elasticache_cluster.cache.cache_nodes[*].address
  }
}
