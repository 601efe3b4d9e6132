resource "aws_subnet" "private" {
  count = 2

  vpc_id     = "vpc-0123456789abcdef0"
  cidr_block = cidrsubnet("10.0.0.0/16", 8, count.index)
}

output "subnet_arns" {
  value = aws_subnet.private[*].arn
}
