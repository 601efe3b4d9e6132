terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "4.74.0" }
  }
}

resource "azurerm_storage_account" "web" {
  name                     = "web"
  location                 = "westeurope"
  resource_group_name      = "web"
  account_tier             = "Standard"
  account_replication_type = "LRS"

  network_rules {
    default_action = "Deny"

    private_link_access {
      count = length(var.endpoints)

      endpoint_resource_id = var.endpoints[count.index]
    }
  }
}

resource "azurerm_dns_txt_record" "counted" {
  name                = "counted"
  zone_name           = "cluster.example"
  resource_group_name = "dns"
  ttl                 = 300

  dynamic "record" {
    count = 3
    content {
      value = "proof-${count.index}"
    }
  }
}

resource "azurerm_dns_txt_record" "no_keyword" {
  name                = "no-keyword"
  zone_name           = "cluster.example"
  resource_group_name = "dns"
  ttl                 = 300

  record {
    for_each = var.endpoints
    content {
      value = record.value
    }
  }
}

variable "endpoints" {
  type = list(string)
}
