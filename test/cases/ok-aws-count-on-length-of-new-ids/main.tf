terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "~> 6.46" }
  }
}

provider "aws" {
  region = "eu-west-1"
}

resource "aws_sqs_queue" "work" {
  count = 2

  name = "work-${count.index}"
}

resource "aws_sns_topic_subscription" "work" {
  count = length(aws_sqs_queue.work[*].arn)

  topic_arn = "arn:aws:sns:eu-west-1:123456789012:jobs"
  protocol  = "sqs"
  endpoint  = aws_sqs_queue.work[count.index].arn
}

resource "aws_ssm_parameter" "queue" {
  for_each = { for queue in aws_sqs_queue.work : queue.name => queue.url }

  name  = "/queues/${each.key}"
  type  = "String"
  value = each.value
}
