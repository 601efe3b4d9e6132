variable "vpc_id" {
  type = string
}

resource "aws_internet_gateway" "this" {
  vpc_id = var.vpc_id
}

resource "aws_route_table" "this" {
  count = 2

  vpc_id = var.vpc_id

  route {
    cidr_block = "0.0.0.0/0"
    gateway_id = aws_internet_gateway.this.id
  }
}

output "route_table_ids" {
  value = aws_route_table.this[*].id
}
