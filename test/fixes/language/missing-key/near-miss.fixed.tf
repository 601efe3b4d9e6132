locals {
  sizes = { development = 1, production = 3 }
}

output "sizes" {
  value = [local.sizes.production, local.sizes["development"], lookup(local.sizes, "production")]
}
