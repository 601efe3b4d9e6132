terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "~> 6.46" }
  }
}

provider "aws" {
  region = "eu-west-1"
}

variable "outpost" {
  type    = object({ arn = string, pool = string })
  default = null
}

resource "aws_subnet" "edge" {
  vpc_id     = "vpc-0123456789abcdef0"
  cidr_block = "10.0.8.0/24"

  outpost_arn                     = try(var.outpost.arn, null)
  customer_owned_ipv4_pool        = try(var.outpost.pool, null)
  map_customer_owned_ip_on_launch = var.outpost != null # expect: conflict
}
