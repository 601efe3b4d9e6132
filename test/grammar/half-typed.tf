# SYNTAX TEST "source.terraform.faultline" "what is left unclosed does not colour the rest"

resource "aws_instance" "web" {
  string = "unclosed
  after_string = 1
# ^^^^^^^^^^^^ variable.other.property.terraform - string.quoted.double.terraform

  escape = "unclosed\
  after_escape = 1
# ^^^^^^^^^^^^ variable.other.property.terraform - string.quoted.double.terraform

  interpolation = "${var.
  after_interpolation = 1
# ^^^^^^^^^^^^^^^^^^^ variable.other.property.terraform - string.quoted.double.terraform

  brace = "${upper(var.name"
  after_brace {}
# ^^^^^^^^^^^ entity.name.type.terraform - string.quoted.double.terraform

  argument = "${upper("
  after_argument = 1
# ^^^^^^^^^^^^^^ variable.other.property.terraform - string.quoted.double.terraform

  directive = "%{ if
  after_directive = 1
# ^^^^^^^^^^^^^^^ variable.other.property.terraform - string.quoted.double.terraform

  heredoc = <<-EOT
    ${merge({ a = "
  EOT
  after_heredoc = 1
# ^^^^^^^^^^^^^ variable.other.property.terraform - string.unquoted.heredoc.terraform

  object = "${merge({ a = { b = {
}

resource "aws_eip" "after_object" {
# <-------- storage.type.terraform - string.quoted.double.terraform
}

variable "label
variable "after_label" {
# <-------- storage.type.terraform - string.quoted.double.terraform
  type = list(
}

output "after_type" { value = string }
#                             ^^^^^^ variable.other.readwrite.terraform
