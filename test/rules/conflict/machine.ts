import { dynamic, resource } from "../../support/fixtures";

/** A machine with both kinds of block. `isMarked` marks where a finding belongs. */
export function machine(
  linux: string,
  windows: string,
  isMarked: boolean,
  ...lines: string[]
): string {
  const label = isMarked ? '«"os_profile_linux_config"»' : '"os_profile_linux_config"';
  return resource(
    "azurerm_virtual_machine.m",
    dynamic(label, linux, "disable_password_authentication = false"),
    dynamic('"os_profile_windows_config"', windows, "provision_vm_agent = true"),
    ...lines,
  );
}

export function when(condition: string): string {
  return `${condition} ? [1] : []`;
}
