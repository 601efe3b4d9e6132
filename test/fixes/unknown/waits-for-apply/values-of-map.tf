resource "terraform_data" "queue" {}

locals {
  policies = {
    session = "arn:aws:iam::aws:policy/AmazonSSMManagedInstanceCore"
    queue   = terraform_data.queue.id
  }
}

resource "terraform_data" "attachment" {
  for_each = toset(values(local.policies))

  input = "attach ${each.key}"
}
