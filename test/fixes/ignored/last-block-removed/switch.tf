resource "google_compute_subnetwork" "apps" {
  name          = "apps"
  network       = "main"
  ip_cidr_range = "10.40.0.0/22"
}
