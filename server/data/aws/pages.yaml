pages:
  evidence: https://github.com/hashicorp/terraform-provider-aws/tree/v4.67.0/website/docs/r
  names:
    aws_alb: lb
    aws_alb_*: lb_*
