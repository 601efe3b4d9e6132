terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "~> 6.46" }
  }
}

provider "aws" {
  region = "eu-west-1"
}

variable "volume_sizes" {
  type    = list(number)
  default = [60, 70]
}

resource "aws_instance" "db" {
  ami           = "ami-12c6146b"
  instance_type = "m5.large"

  dynamic "ebs_block_device" {
    for_each = var.volume_sizes

    content {
      device_name = "/dev/sd${substr("fghij", ebs_block_device.key, 1)}"
      volume_type = "gp3"
      volume_size = ebs_block_device.value
    }
  }
}
