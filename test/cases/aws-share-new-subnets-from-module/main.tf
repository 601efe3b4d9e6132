terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "~> 6.46" }
  }
}

provider "aws" {
  region = "eu-west-1"
}

module "network" {
  source = "./modules/network"
}

resource "aws_ram_resource_share" "subnets" {
  name = "subnets"
}

resource "aws_ram_resource_association" "subnet" {
  for_each = toset(module.network.subnet_arns) # expect: unknown

  resource_share_arn = aws_ram_resource_share.subnets.arn
  resource_arn       = each.value
}
