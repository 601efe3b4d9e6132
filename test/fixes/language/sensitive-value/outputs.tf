output "added" {
  value = sensitive("a")
}

output "changed" {
  value     = sensitive("b")
  sensitive = false
}
