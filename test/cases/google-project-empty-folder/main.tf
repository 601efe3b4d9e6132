terraform {
  required_providers {
    google = { source = "hashicorp/google", version = "~> 7.33" }
  }
}

provider "google" {
  project = "demo-project"
  region  = "europe-west1"
}

variable "org_id" {
  type    = string
  default = "123456789012"
}

variable "folder_id" {
  type    = string
  default = ""
}

resource "google_project" "team" {
  name       = "Team sandbox"
  project_id = "example-team-sandbox"
  org_id     = var.org_id
  folder_id  = var.folder_id # expect: conflict
}
