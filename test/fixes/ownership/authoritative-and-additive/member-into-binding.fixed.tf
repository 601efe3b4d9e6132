terraform {
  required_version = ">= 1.7"
}

resource "google_project_iam_binding" "viewers" {
  project = "shop"
  role    = "roles/viewer"
  members = [
    "group:on-call@example.com",
    "user:status@example.com",
  ]
}

# The status page reads metrics.
# Destroying it would delete the member's entry.
removed {
  from = google_project_iam_member.status_page

  lifecycle {
    destroy = false
  }
}
