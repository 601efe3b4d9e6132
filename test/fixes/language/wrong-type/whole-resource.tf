terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "6.46.0" }
  }
}

resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_subnet" "private" {
  count = 2

  vpc_id     = aws_vpc.main
  cidr_block = "10.0.${count.index}.0/24"
}

resource "aws_db_subnet_group" "main" {
  subnet_ids = aws_subnet.private
}
