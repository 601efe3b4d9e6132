terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "~> 6.46" }
  }
}

provider "aws" {
  region = "eu-west-1"
}

variable "tags" {
  type    = map(string)
  default = { Team = "search", Tier = "worker" }
}

resource "aws_autoscaling_group" "workers" {
  name                = "workers"
  min_size            = 1
  max_size            = 4
  vpc_zone_identifier = ["subnet-0123456789abcdef0"]

  launch_template {
    name = "workers"
  }

  tag {
    for_each = var.tags # expect: blocks

    key                 = each.key
    value               = each.value
    propagate_at_launch = true
  }
}
