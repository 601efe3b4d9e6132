provider "azurerm" {
  features {}
}
module "m" {
  source   = "./m"
  for_each = { a = {}, b = { r = "10.1.0.0/24" }, c = {} }
  name     = "n-${each.key}"
  routes   = each.value
  key      = each.key == "b" ? ["ssh-rsa ONE", "ssh-rsa TWO"] : ["ssh-rsa SAME\n"]
}
resource "azurerm_route" "standalone" {
  name                = "s"
  resource_group_name = "g"
  route_table_name    = "n-c"
  address_prefix      = "10.9.0.0/24"
  next_hop_type       = "None"
  depends_on          = [module.m]
}
resource "azurerm_dns_txt_record" "t" {
  count               = 2
  name                = ["b", "c"][count.index]
  zone_name           = "z.example"
  resource_group_name = "dns"
  ttl                 = 1
  record { value = "x" }
}
