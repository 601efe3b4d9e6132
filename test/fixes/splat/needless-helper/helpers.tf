variable "nodes" {
  default = 2
}

resource "aws_elasticache_cluster" "cache" {
  cluster_id      = "cache"
  engine          = "memcached"
  node_type       = "cache.t3.micro"
  num_cache_nodes = var.nodes
}

data "null_data_source" "nodes" {
  count = var.nodes

  inputs = {
    address = lookup(aws_elasticache_cluster.cache.cache_nodes[count.index], "address")
    port    = aws_elasticache_cluster.cache.cache_nodes[count.index].port
  }
}

data "template_file" "first_node" {
  count    = 1
  template = lookup(aws_elasticache_cluster.cache.cache_nodes[count.index], "address")
}

data "template_file" "guessed" {
  count    = var.nodes
  template = "$${replace(endpoint, \"cfg\", number)}"

  vars = {
    endpoint = aws_elasticache_cluster.cache.cluster_address
    number   = format("%04d", count.index + 1)
  }
}

output "nodes" {
  value = {
    all     = data.null_data_source.nodes[*].outputs.address
    last    = data.null_data_source.nodes[var.nodes - 1].outputs["port"]
    size    = length(data.null_data_source.nodes.*.outputs.address)
    first   = data.template_file.first_node[*].rendered
    guessed = data.template_file.guessed[*].rendered
  }
}
