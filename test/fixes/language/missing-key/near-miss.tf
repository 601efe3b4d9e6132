locals {
  sizes = { development = 1, production = 3 }
}

output "sizes" {
  value = [local.sizes.prodution, local.sizes["Development"], lookup(local.sizes, "productoin")]
}
