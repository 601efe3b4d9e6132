resource "terraform_data" "node" {
  count = 2
}

resource "terraform_data" "target" {
  for_each = toset(terraform_data.node[*].id)

  input = each.key
}
