terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "~> 6.46" }
  }
}

provider "aws" {
  region = "eu-west-1"
}

module "orders" {
  source = "./modules/api"

  name = "orders"
}

module "billing" {
  source = "./modules/api"

  name = "billing"
}

resource "aws_api_gateway_account" "this" {
  cloudwatch_role_arn = "arn:aws:iam::123456789012:role/api-logs"
}
