output "first" {
  value = elements(["a"], 0) # a
}
