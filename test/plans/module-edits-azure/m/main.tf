variable "routes" {}
variable "key" {}
variable "name" {}
resource "azurerm_route_table" "t" {
  name                = var.name
  location            = "West Europe"
  resource_group_name = "g"
  dynamic "route" {
    for_each = var.routes
    content {
      name           = route.key
      address_prefix = route.value
      next_hop_type  = "None"
    }
  }
}
resource "azurerm_network_interface" "n" {
  name                = var.name
  location            = "westeurope"
  resource_group_name = "app"
  ip_configuration {
    name                          = "c"
    private_ip_address_allocation = "Static"
    private_ip_address            = "10.0.0.4"
    subnet_id                     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/app/providers/Microsoft.Network/virtualNetworks/v/subnets/s"
  }
}
resource "azurerm_virtual_machine" "vm" {
  name                  = var.name
  location              = "westeurope"
  resource_group_name   = "app"
  network_interface_ids = [azurerm_network_interface.n.id]
  vm_size               = "Standard_B2s"
  storage_os_disk {
    name          = "os"
    create_option = "FromImage"
  }
  os_profile {
    computer_name  = var.name
    admin_username = "operator"
    admin_password = "FAKE-vm-password"
    custom_data    = "hello"
  }
  os_profile_linux_config {
    disable_password_authentication = false
    dynamic "ssh_keys" {
      for_each = var.key
      content {
        path     = "/home/ops/.ssh/authorized_keys"
        key_data = ssh_keys.value
      }
    }
  }
}
