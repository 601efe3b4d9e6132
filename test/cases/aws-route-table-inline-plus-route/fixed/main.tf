terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "~> 6.46" }
  }
}

provider "aws" {
  region = "eu-west-1"
}

resource "aws_vpc" "main" {
  cidr_block = "10.10.0.0/16"
}

resource "aws_vpc" "tools" {
  cidr_block = "10.20.0.0/16"
}

resource "aws_vpc_peering_connection" "tools" {
  vpc_id      = aws_vpc.main.id
  peer_vpc_id = aws_vpc.tools.id
  auto_accept = true
}

module "public" {
  source = "./modules/routing"

  vpc_id = aws_vpc.main.id
}

resource "aws_route" "to_tools" {
  count = length(module.public.route_table_ids)

  route_table_id            = module.public.route_table_ids[count.index]
  destination_cidr_block    = aws_vpc.tools.cidr_block
  vpc_peering_connection_id = aws_vpc_peering_connection.tools.id
}
