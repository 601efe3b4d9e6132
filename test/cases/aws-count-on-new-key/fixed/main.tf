terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "~> 6.46" }
  }
}

provider "aws" {
  region = "eu-west-1"
}

resource "aws_kms_key" "runner" {
  description = "Runner volumes"
}

module "runner" {
  source = "./modules/runner"

  encrypt    = true
  kms_key_id = aws_kms_key.runner.arn
}
