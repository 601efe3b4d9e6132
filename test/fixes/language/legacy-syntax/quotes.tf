terraform {
  required_version = ">= 1.5"
  experiments      = [module_variable_optional_attrs]
}

variable "zones" {
  type    = "list" # Of any kind.
  default = []
}

resource "terraform_data" "a" {
  lifecycle {
    ignore_changes = ["*"]
  }
}

resource "terraform_data" "b" {
  provider   = "terraform"
  depends_on = ["terraform_data.a"]

  provisioner "local-exec" {
    command = "true"
    when    = "destroy"
  }

  lifecycle {
    ignore_changes = ["input"]
  }
}
