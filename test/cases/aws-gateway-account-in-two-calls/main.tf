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

  name             = "orders"
  logging_role_arn = "arn:aws:iam::123456789012:role/orders-api-logs"
}

module "billing" {
  source = "./modules/api"

  name             = "billing"
  logging_role_arn = "arn:aws:iam::123456789012:role/billing-api-logs"
}
