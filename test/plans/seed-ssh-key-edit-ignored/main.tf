terraform {
  required_version = ">= 1.9"
  required_providers {
    azurerm = {
      source  = "hashicorp/azurerm"
      version = "~> 4.74"
    }
  }
}

provider "azurerm" {
  features {}
}

variable "nic_id" {
  type = string
}

resource "azurerm_virtual_machine" "app" {
  name                  = "app"
  location              = "westeurope"
  resource_group_name   = "app"
  network_interface_ids = [var.nic_id]
  vm_size               = "Standard_B2s"

  storage_os_disk {
    name          = "os"
    create_option = "FromImage"
  }

  os_profile_linux_config {
    disable_password_authentication = true

    ssh_keys {
      path     = "/home/ops/.ssh/authorized_keys"
      key_data = "ssh-ed25519 AAAAnew"
    }
  }
}
