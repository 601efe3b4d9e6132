# SYNTAX TEST "source.terraform.faultline" "the style of 0.11 and earlier"

resource "aws_instance" "web" {
  count = "${length(var.zones) > 0 ? 0x1F : 0}"
#            ^^^^^^ support.function.terraform
#                                    ^^^^ constant.numeric.terraform
  ids = ["${aws_subnet.a.*.id}", "${aws_eip.a.0.id}"]
#                        ^ keyword.operator.splat.terraform
#                                             ^ constant.numeric.terraform
#                                               ^^ variable.other.member.terraform
  ami = "${lookup(var.amis, \"eu\")}-suffix"
#                           ^^^^^^ meta.embedded.line.terraform string.quoted.double.terraform
#                                   ^^^^^^^ string.quoted.double.terraform - meta.template.expression.terraform

  labels = "${merge(
    var.labels,
#   ^^^ meta.embedded.line.terraform variable.language.terraform
    map("a", "b")
#   ^^^ meta.embedded.line.terraform support.function.terraform
  )}"

  hash = "${sha1("
    text ${var.a}
#   ^^^^ meta.embedded.line.terraform string.quoted.double.terraform
#          ^^^ meta.embedded.line.terraform meta.embedded.line.terraform variable.language.terraform
  ")}-suffix"
#    ^^^^^^^ string.quoted.double.terraform - meta.template.expression.terraform

  tags {
# ^^^^ entity.name.type.terraform - string.quoted.double.terraform
    "kubernetes.io/role" = "node", Name = "web"
#   ^^^^^^^^^^^^^^^^^^^^ string.quoted.double.terraform
#                                  ^^^^ variable.other.property.terraform
  }
}
