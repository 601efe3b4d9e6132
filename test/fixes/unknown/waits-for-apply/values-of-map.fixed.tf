resource "terraform_data" "queue" {}

locals {
  policies = {
    session = "arn:aws:iam::aws:policy/AmazonSSMManagedInstanceCore"
    queue   = terraform_data.queue.id
  }
}

# If this is already applied, first move each instance to its new key:
#   terraform state mv 'terraform_data.attachment["<the value of queue>"]' 'terraform_data.attachment["queue"]'
#   terraform state mv 'terraform_data.attachment["arn:aws:iam::aws:policy/AmazonSSMManagedInstanceCore"]' 'terraform_data.attachment["session"]'
# Then, or if it is not applied, remove prevent_destroy.
resource "terraform_data" "attachment" {
  for_each = local.policies

  input = "attach ${each.value}"

  lifecycle {
    prevent_destroy = true
  }
}
