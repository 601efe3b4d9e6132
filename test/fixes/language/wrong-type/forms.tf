terraform {
  required_providers {
    tls = { source = "hashicorp/tls", version = "4.3.0" }
  }
}

variable "uses" {
  type = list(string)
}

resource "tls_private_key" "key" {
  algorithm = ["RSA"]
}

resource "tls_self_signed_cert" "web" {
  private_key_pem       = tls_private_key.key.private_key_pem
  validity_period_hours = 24
  allowed_uses          = [var.uses]
  dns_names             = "example.com" # the only name
}
