variable "x" {}
resource "random_password" "p" {
  count  = 2
  length = 20
}
resource "local_file" "f" {
  filename          = "f"
  sensitive_content = "FAKE-file"
}
resource "null_resource" "n" { triggers = { a = "x${random_password.p[0].result}", b = var.x, c = "FAKE-file" } }
