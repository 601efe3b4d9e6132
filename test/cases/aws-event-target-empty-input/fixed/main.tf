terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "~> 6.46" }
  }
}

provider "aws" {
  region = "eu-west-1"
}

module "on_upload" {
  source = "./modules/target"

  rule       = "uploads"
  arn        = "arn:aws:sqs:eu-west-1:123456789012:thumbnails"
  input_path = "$.detail"
}
