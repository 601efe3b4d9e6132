resource "terraform_data" "subnet" {
  for_each = toset(["app", "db"])
}

# If this is already applied, first move each instance to its new key:
#   terraform state mv 'terraform_data.route["<the value of app>"]' 'terraform_data.route["app"]'
#   terraform state mv 'terraform_data.route["<the value of db>"]' 'terraform_data.route["db"]'
# Then, or if it is not applied, remove prevent_destroy.
resource "terraform_data" "route" {
  for_each = { for key, subnet in terraform_data.subnet : key => subnet.id }

  input = each.value

  lifecycle {
    prevent_destroy = true
  }
}
