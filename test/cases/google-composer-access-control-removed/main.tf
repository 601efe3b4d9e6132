terraform {
  required_providers {
    google = { source = "hashicorp/google", version = "~> 7.33" }
  }
}

provider "google" {
  project = "demo-project"
  region  = "europe-west1"
}

resource "google_composer_environment" "etl" { # expect: ignored
  name = "etl"

  config {
    environment_size = "ENVIRONMENT_SIZE_SMALL"
  }
}
