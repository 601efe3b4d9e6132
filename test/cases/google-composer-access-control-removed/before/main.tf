terraform {
  required_providers {
    google = { source = "hashicorp/google", version = "~> 7.33" }
  }
}

provider "google" {
  project = "demo-project"
  region  = "europe-west1"
}

resource "google_composer_environment" "etl" {
  name = "etl"

  config {
    environment_size = "ENVIRONMENT_SIZE_SMALL"

    web_server_network_access_control {
      allowed_ip_range {
        value = "203.0.113.0/24"
      }
    }
  }
}
