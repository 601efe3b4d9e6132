terraform {
  required_providers {
    random = { source = "hashicorp/random", version = "3.9.0" }
  }
}

resource "random_id" "suffix" {
  byte_length = 4
  hex         = "abcd"
}
