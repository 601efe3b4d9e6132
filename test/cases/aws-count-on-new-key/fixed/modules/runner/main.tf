variable "encrypt" {
  type    = bool
  default = false
}

variable "kms_key_id" {
  type    = string
  default = ""
}

resource "aws_kms_grant" "volumes" {
  count = var.encrypt ? 1 : 0

  key_id            = var.kms_key_id
  grantee_principal = "arn:aws:iam::123456789012:role/runner"
  operations        = ["Decrypt", "GenerateDataKey"]
}
