variable "subnets" {
  default = { a = "10.0.0.0/24" }
}

resource "azurerm_virtual_network" "app" {
  name                = "app"
  location            = "westeurope"
  resource_group_name = "app"
  address_space       = ["10.0.0.0/16"]

  dynamic "subnet" {
    for_each = var.subnets
    content {
      name             = subnet.key
      address_prefixes = [subnet.value]
    }
  }
}
