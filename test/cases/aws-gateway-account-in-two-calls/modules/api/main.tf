variable "name" {
  type = string
}

variable "logging_role_arn" {
  type = string
}

resource "aws_api_gateway_rest_api" "this" {
  name = var.name
}

resource "aws_api_gateway_account" "this" { # expect: collision
  cloudwatch_role_arn = var.logging_role_arn
}
