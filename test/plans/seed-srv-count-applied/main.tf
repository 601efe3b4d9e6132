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

variable "members" {
  type    = number
  default = 3
}

resource "azurerm_dns_srv_record" "etcd" {
  count = var.members

  name                = "_etcd-server._tcp"
  zone_name           = "cluster.example"
  resource_group_name = "dns"
  ttl                 = 300

  record {
    priority = 0
    weight   = 0
    port     = 2380
    target   = "etcd-${count.index}.cluster.example"
  }
}
