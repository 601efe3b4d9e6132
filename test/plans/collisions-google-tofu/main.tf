
provider "google" {
  alias    = "by"
  for_each = toset(["p-one", "p-two"])
  project  = each.key
}
provider "google" { project = "p-one" }
resource "google_pubsub_topic" "per" {
  for_each = toset(["p-one", "p-two"])
  provider = google.by[each.key]
  name     = "topic"
}
resource "google_storage_bucket" "b" {
  count    = 2
  name     = "same"
  location = ["EU", "US"][count.index]
}
resource "google_project_iam_binding" "b" {
  for_each = toset(["a", "b"])
  project  = "p-one"
  role     = "roles/viewer"
  members  = ["user:${each.key}@example.com"]
}
resource "google_project_iam_member" "b" {
  for_each = toset(["a", "b"])
  project  = "p-one"
  role     = "roles/editor"
  member   = "user:${each.key}@example.com"
}
resource "google_compute_subnetwork" "s" {
  for_each      = toset(["europe-west1", "us-east1"])
  name          = "s"
  region        = each.key
  network       = "n"
  ip_cidr_range = "10.0.0.0/24"
}
resource "google_sql_user" "u" {
  name     = "u"
  instance = "i"
  password = "FAKE-sql-password"
}
resource "google_compute_project_metadata_item" "m" {
  key   = "k"
  value = "pw=FAKE-sql-password"
}
