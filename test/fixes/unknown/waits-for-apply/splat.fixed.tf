resource "terraform_data" "node" {
  count = 2
}

# If this is already applied, first move each instance to its new key:
#   terraform state mv 'terraform_data.target["<the value of 0>"]' 'terraform_data.target["0"]'
#   terraform state mv 'terraform_data.target["<the value of 1>"]' 'terraform_data.target["1"]'
# Then, or if it is not applied, remove prevent_destroy.
resource "terraform_data" "target" {
  for_each = { for index, value in terraform_data.node[*].id : index => value }

  input = each.value

  lifecycle {
    prevent_destroy = true
  }
}
