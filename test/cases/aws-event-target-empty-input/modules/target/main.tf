variable "rule" {
  type = string
}

variable "arn" {
  type = string
}

variable "input" {
  type    = string
  default = ""
}

variable "input_path" {
  type    = string
  default = ""
}

resource "aws_cloudwatch_event_target" "this" {
  rule       = var.rule
  arn        = var.arn
  input      = var.input # expect: conflict
  input_path = var.input_path
}
