locals {
  tags = {
    cost_center = "shop"
    team        = "web"
    cost_center = "shop"
  }
}
