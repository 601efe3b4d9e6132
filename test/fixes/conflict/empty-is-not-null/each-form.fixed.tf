variable "rule" {
  default = { self = false, ranges = [] }
}

variable "sources" {
  type    = map(string)
  default = {}
}

resource "aws_security_group_rule" "literal" {
  security_group_id = "sg-literal"
  type              = "ingress"
  protocol          = "tcp"
  from_port         = 443
  to_port           = 443

  cidr_blocks = ["10.0.0.0/8"]
}

resource "aws_security_group_rule" "bool" {
  security_group_id = "sg-bool"
  type              = "ingress"
  protocol          = "tcp"
  from_port         = 443
  to_port           = 443

  cidr_blocks = var.rule.self == true ? null : ["10.0.0.0/8"]
  self        = var.rule.self == false ? null : var.rule.self
}

resource "aws_security_group_rule" "list" {
  security_group_id = "sg-list"
  type              = "ingress"
  protocol          = "tcp"
  from_port         = 443
  to_port           = 443

  self        = true
  cidr_blocks = try(length(var.rule.ranges), 0) == 0 ? null : var.rule.ranges
}

resource "aws_security_group_rule" "fallback" {
  security_group_id = "sg-fallback"
  type              = "ingress"
  protocol          = "tcp"
  from_port         = 443
  to_port           = 443

  cidr_blocks              = ["10.0.0.0/8"]
  source_security_group_id = lookup(var.sources, "web", null)
}
