resource "aws_route53_record" "web" {
  zone_id = "Z0"
  name    = "www.shop.example"
  type    = "A"
  ttl     = 120
  records = ["192.0.2.10"]
}

resource "aws_route53_record" "spare" {
  zone_id = "Z0"
  name    = "www.shop.example"
  type    = "A"
  ttl     = 120
  records = ["192.0.2.11"]
}
