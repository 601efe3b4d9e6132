variable "kms_key_id" {
  type    = string
  default = ""
}

resource "aws_kms_grant" "volumes" {
  count = var.kms_key_id != "" ? 1 : 0 # expect: unknown

  key_id            = var.kms_key_id
  grantee_principal = "arn:aws:iam::123456789012:role/runner"
  operations        = ["Decrypt", "GenerateDataKey"]
}
