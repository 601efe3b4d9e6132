# The binding owns the role, so each apply revokes what the member grants.
resource "google_project_iam_binding" "viewers" {
  project = "shop"
  role    = "roles/monitoring.viewer"
  members = ["group:on-call@example.com"]
}

resource "google_project_iam_member" "status_page" {
  project = "shop"
  role    = "roles/monitoring.viewer"
  member  = "serviceAccount:status@shop.iam.gserviceaccount.com"
}
