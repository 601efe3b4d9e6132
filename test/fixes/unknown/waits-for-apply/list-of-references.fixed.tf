resource "terraform_data" "web" {}

resource "terraform_data" "worker" {}

# If this is already applied, first move each instance to its new key:
#   terraform state mv 'terraform_data.member["<the value of web>"]' 'terraform_data.member["web"]'
#   terraform state mv 'terraform_data.member["<the value of worker>"]' 'terraform_data.member["worker"]'
# Then, or if it is not applied, remove prevent_destroy.
resource "terraform_data" "member" {
  # serves the shop
  for_each = {
    "operators" = "operators"
    "web"       = terraform_data.web.id
    "worker"    = "service:${terraform_data.worker.id}"
  }

  input = each.value

  lifecycle {
    create_before_destroy = true
    prevent_destroy       = true
  }
}
