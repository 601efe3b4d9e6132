resource "google_compute_subnetwork" "apps" {
  name          = "apps"
  network       = "main"
  ip_cidr_range = "10.40.0.0/22"

  secondary_ip_range {
    range_name    = "pods"
    ip_cidr_range = "10.44.0.0/16"
  }
}
