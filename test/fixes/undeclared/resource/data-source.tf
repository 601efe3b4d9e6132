# fix: Change to
data "aws_region" "current" {}

output "regions" {
  value = [aws_region.current.region, aws_region.current.description]
}
