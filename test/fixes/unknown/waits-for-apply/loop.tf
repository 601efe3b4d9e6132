resource "terraform_data" "subnet" {
  for_each = toset(["app", "db"])
}

resource "terraform_data" "route" {
  for_each = toset([for subnet in terraform_data.subnet : subnet.id])

  input = each.key
}
