variable "nodes" {
  type = list(object({ name = string, disks = list(object({ size = number })) }))
}

variable "peers" {
  type = set(object({ name = string }))
}

output "first_disks" {
  value = var.nodes[*].disks[0].size
}

output "first_name" {
  value = var.nodes[0].name
}

output "first_peer" {
  value = (var.peers[*].name)[0]
}
