# SYNTAX TEST "source.terraform.faultline" "blocks, attributes and comments"

resource "aws_instance" "web" {
# <-------- storage.type.terraform
#        ^^^^^^^^^^^^^^ variable.other.constant.label.terraform
#                       ^^^^^ variable.other.constant.label.terraform
  instance-type = "t3.micro" # why
# ^^^^^^^^^^^^^ variable.other.property.terraform
#               ^ keyword.operator.assignment.terraform
#                            ^^^^^ comment.line.number-sign.terraform
  url = "https://example.com/#top" // why
#              ^^^^^^^^^^^^^^^^^^ string.quoted.double.terraform - comment.line.double-slash.terraform comment.line.number-sign.terraform
#                                  ^^^^^^ comment.line.double-slash.terraform
  /* a = "b"
#    ^^^^^^^ comment.block.terraform - string.quoted.double.terraform
  */ after = 1
#    ^^^^^ variable.other.property.terraform - comment.block.terraform

  lifecycle { create_before_destroy = true }
# ^^^^^^^^^ entity.name.type.terraform
#             ^^^^^^^^^^^^^^^^^^^^^ variable.other.property.terraform

  dynamic "ebs_block_device" {
# ^^^^^^^ keyword.control.dynamic.terraform
#         ^^^^^^^^^^^^^^^^^^ variable.other.constant.label.terraform
    content {}
#   ^^^^^^^ entity.name.type.terraform
  }

  provisioner local-exec {}
# ^^^^^^^^^^^ entity.name.type.terraform
#             ^^^^^^^^^^ variable.other.constant.label.terraform

  # A nested block or an attribute may have the name of a top-level block.
  action {}
# ^^^^^^ entity.name.type.terraform
  provider = aws.west
# ^^^^^^^^ variable.other.property.terraform
}

locals {}
# <------ storage.type.terraform
