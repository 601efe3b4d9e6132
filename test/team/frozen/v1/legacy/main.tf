locals {
  first = elements(["a"], 0)
}
