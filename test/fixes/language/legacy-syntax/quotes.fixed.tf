terraform {
  required_version = ">= 1.5"
}

variable "zones" {
  type    = list(any) # Of any kind.
  default = []
}

resource "terraform_data" "a" {
  lifecycle {
    ignore_changes = all
  }
}

resource "terraform_data" "b" {
  provider   = terraform
  depends_on = [terraform_data.a]

  provisioner "local-exec" {
    command = "true"
    when    = destroy
  }

  lifecycle {
    ignore_changes = [input]
  }
}
