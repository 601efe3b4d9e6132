terraform {
  required_version = ">= 1.3"
}

resource "google_project_iam_binding" "viewers" {
  project = "shop"
  role    = "roles/viewer"
  members = [
    "group:on-call@example.com",
  ]
}

# The status page reads metrics.
resource "google_project_iam_member" "status_page" {
  project = "shop"
  role    = "roles/viewer"
  member  = "user:status@example.com"
}
