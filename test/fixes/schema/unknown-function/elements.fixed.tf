output "first" {
  value = element(["a"], 0) # a
}
