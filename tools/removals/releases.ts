/** The last binary of each major version. azurerm 2 cannot be pointed at a stand-in for Azure. */
export const RELEASES = {
  aws: ["4.67.0", "5.100.0", "6.46.0"],
  azurerm: ["3.62.1", "4.74.0"],
  google: ["5.42.0", "6.49.2", "7.33.0"],
} as const;
