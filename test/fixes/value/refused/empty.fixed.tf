terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "6.46.0" }
  }
}

resource "aws_iam_policy" "read" {
  name   = null
  policy = "{}"
}
