locals {
  tags = {
    team        = "web"
    cost_center = "shop"
  }
}
