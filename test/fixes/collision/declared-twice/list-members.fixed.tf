resource "aws_route53_record" "web" {
  zone_id = "Z0"
  name    = "www.shop.example"
  type    = "A"
  ttl     = 120
  records = ["192.0.2.10", "192.0.2.11"]
}

# Destroying it would delete the record set.
removed {
  from = aws_route53_record.spare

  lifecycle {
    destroy = false
  }
}
