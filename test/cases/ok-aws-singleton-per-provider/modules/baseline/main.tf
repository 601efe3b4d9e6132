terraform {
  required_providers {
    aws = { source = "hashicorp/aws" }
  }
}

resource "aws_ebs_encryption_by_default" "this" {
  enabled = true
}
