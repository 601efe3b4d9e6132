terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "~> 6.46" }
  }
}

provider "aws" {
  region = "eu-west-1"
}

resource "aws_instance" "db" {
  ami           = "ami-12c6146b"
  instance_type = "m5.large"

  ebs_block_device {
    device_name = "/dev/sdf"
    volume_type = "gp3"
    volume_size = 200 # expect: ignored
  }
}
