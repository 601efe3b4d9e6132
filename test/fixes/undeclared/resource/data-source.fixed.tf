# fix: Change to
data "aws_region" "current" {}

output "regions" {
  value = [data.aws_region.current.region, data.aws_region.current.description]
}
