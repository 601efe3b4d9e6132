output "added" {
  value     = sensitive("a")
  sensitive = true
}

output "changed" {
  value     = sensitive("b")
  sensitive = true
}
