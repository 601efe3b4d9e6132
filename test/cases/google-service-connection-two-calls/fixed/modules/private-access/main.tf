variable "name" {
  type = string
}

variable "network" {
  type = string
}

resource "google_compute_global_address" "range" {
  name          = "${var.name}-peering"
  purpose       = "VPC_PEERING"
  address_type  = "INTERNAL"
  prefix_length = 20
  network       = var.network
}

output "range" {
  value = google_compute_global_address.range.name
}
