terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "~> 6.46" }
  }
}

provider "aws" {
  region = "eu-west-1"
}

resource "aws_sns_topic" "shard" {
  count = 3

  name_prefix = "shard-"
}

resource "aws_eip" "nat" {
  count = 2

  domain = "vpc"
}
