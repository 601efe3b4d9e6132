terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "~> 6.46" }
  }
}

provider "aws" {
  region = "eu-west-1"
}

variable "retention" {
  type = list(object({ prefix = string, days = number }))
  default = [
    { prefix = "tmp/", days = 3 },
    { prefix = "exports/", days = 30 },
  ]
}

resource "aws_s3_bucket" "reports" {
  bucket = "example-reports"
}

resource "aws_s3_bucket_lifecycle_configuration" "expiry" {
  count = length(var.retention) # expect: collision

  bucket = aws_s3_bucket.reports.id

  rule {
    id     = "expire-${count.index}"
    status = "Enabled"

    filter {
      prefix = var.retention[count.index].prefix
    }

    expiration {
      days = var.retention[count.index].days
    }
  }
}
