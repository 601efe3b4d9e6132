terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "~> 6.46" }
  }
}

provider "aws" {
  region = "eu-west-1"
}

variable "inline" {
  type    = bool
  default = true
}

locals {
  offices = toset(["198.51.100.0/24", "203.0.113.0/24"])
}

resource "aws_ec2_managed_prefix_list" "offices" {
  name           = "offices"
  address_family = "IPv4"
  max_entries    = 10

  dynamic "entry" {
    for_each = var.inline ? local.offices : []

    content {
      cidr = entry.value
    }
  }
}

resource "aws_ec2_managed_prefix_list_entry" "office" {
  for_each = var.inline ? [] : local.offices

  prefix_list_id = aws_ec2_managed_prefix_list.offices.id
  cidr           = each.value
}
