export const COLLISION = "collision/shared-object";
export const UNKNOWN_FUNCTION = "schema/unknown-function";
export const INVALID_SYNTAX = "syntax/invalid";

/** Its fix is safe. */
export const TYPO = `locals {
  first = elements(["a"], 0)
}
`;

/** Collides when there is more than one member. */
export const RECORD_SET = `resource "azurerm_dns_srv_record" "etcd" {
  count = var.members

  name                = "_etcd._tcp"
  zone_name           = "example.com"
  resource_group_name = "dns"
  ttl                 = 300

  record {
    priority = 0
    weight   = 0
    port     = 2380
    target   = "etcd"
  }
}
`;

export function members(count: number): string {
  return `variable "members" {\n  default = ${count}\n}\n`;
}

const TARGET_FOR_EACH = RECORD_SET.replace('= "etcd"', '= "etcd-${count.index}"');

/** Its fix is unsafe, and has a note. */
export const COLLIDING = `${members(3)}\n${TARGET_FOR_EACH}`;

/** The provider does not see an edit to its key. */
export const MACHINE = `resource "azurerm_virtual_machine" "app" {
  name                  = "app"
  location              = "westeurope"
  resource_group_name   = "app"
  network_interface_ids = []
  vm_size               = "Standard_B2s"

  storage_os_disk {
    name          = "app"
    create_option = "FromImage"
  }

  os_profile_linux_config {
    disable_password_authentication = true

    ssh_keys {
      path     = "/home/ops/.ssh/authorized_keys"
      key_data = "ssh-ed25519 AAAAold"
    }
  }
}
`;
