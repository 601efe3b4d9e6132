terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "~> 6.46" }
  }
}

provider "aws" {
  region = "eu-west-1"
}

resource "aws_iam_group" "auditors" {
  name = "auditors"
}

resource "aws_iam_policy" "audit" {
  for_each = { trail = "cloudtrail:LookupEvents", config = "config:Describe*" }

  name = "audit-${each.key}"
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = each.value, Resource = "*" }]
  })
}

resource "aws_iam_group_policy_attachment" "audit" {
  for_each = aws_iam_policy.audit

  group      = aws_iam_group.auditors.name
  policy_arn = each.value.arn
}

resource "aws_iam_group_policy_attachments_exclusive" "auditors" {
  group_name  = aws_iam_group.auditors.name
  policy_arns = [for attachment in aws_iam_group_policy_attachment.audit : attachment.policy_arn]
}
