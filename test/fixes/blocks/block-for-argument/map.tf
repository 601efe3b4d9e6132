terraform {
  required_version = ">= 1.0"
}

resource "null_resource" "build" {
  triggers {
    # Builds again on each release.
    release = "v1"
  }
}
