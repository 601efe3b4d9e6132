terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "6.46.0" }
  }
}

variable "groups" {
  type = list(string)
}

resource "aws_instance" "web" {
  ami                    = "ami-12345678"
  instance_type          = ["t3.micro"]
  vpc_security_group_ids = [var.groups]
  secondary_private_ips  = "10.0.0.5" # the only one
}
