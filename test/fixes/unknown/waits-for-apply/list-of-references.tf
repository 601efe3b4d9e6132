resource "terraform_data" "web" {}

resource "terraform_data" "worker" {}

resource "terraform_data" "member" {
  for_each = toset([
    "operators",
    terraform_data.web.id, # serves the shop
    "service:${terraform_data.worker.id}",
  ])

  input = each.value

  lifecycle {
    create_before_destroy = true
  }
}
