# SYNTAX TEST "source.terraform.faultline" "quoted templates"

locals {
  escapes = "\"a\" \u00e9 \U0001F600 \d \\" # done
#            ^^ constant.character.escape.terraform
#                  ^^^^^^ constant.character.escape.terraform
#                         ^^^^^^^^^^ constant.character.escape.terraform
#                                    ^^ invalid.illegal.escape.terraform
#                                       ^^ constant.character.escape.terraform
#                                           ^^^^^^ comment.line.number-sign.terraform - string.quoted.double.terraform

  literal = "$${home} %%{if} $5 100%"
#            ^^^ constant.character.escape.terraform
#               ^^^^^ string.quoted.double.terraform - meta.template.expression.terraform
#                     ^^^ constant.character.escape.terraform
#                        ^^^^^^^^^^^ string.quoted.double.terraform - meta.template.expression.terraform

  simple = "web-${count.index + 1}.example"
#               ^^ punctuation.definition.template-expression.begin.terraform
#                 ^^^^^ meta.embedded.line.terraform variable.language.terraform
#                                ^ punctuation.definition.template-expression.end.terraform
#                                 ^^^^^^^^ string.quoted.double.terraform - meta.template.expression.terraform

  nested = "a${join("}", ["b${var.c}d"])}e"
#                    ^ meta.embedded.line.terraform string.quoted.double.terraform
#                             ^^^ meta.embedded.line.terraform meta.embedded.line.terraform variable.language.terraform
#                                        ^ string.quoted.double.terraform - meta.template.expression.terraform

  object = "${{ a = 1 }.a} text"
#               ^ variable.other.property.terraform
#                       ^ meta.embedded.line.terraform variable.other.member.terraform
#                          ^^^^ string.quoted.double.terraform - meta.template.expression.terraform

  stripped = "${~ var.a ~} %{~ if var.b ~}yes%{ else }no%{ endif }"
#               ^ keyword.operator.strip.terraform
#                       ^ keyword.operator.strip.terraform
#                          ^^ punctuation.definition.template-expression.begin.terraform
#                              ^^ keyword.control.terraform
#                                         ^^^ string.quoted.double.terraform - meta.template.expression.terraform
#                                               ^^^^ keyword.control.terraform
#                                                          ^^^^^ keyword.control.terraform

  loop = "%{ for i, ip in var.ips }${ip},%{ endfor }"
#            ^^^ keyword.control.terraform
#                   ^^ variable.parameter.terraform
#                                           ^^^^^^ keyword.control.terraform

  spread = "${jsonencode({
    name = var.name
#   ^^^^ meta.embedded.line.terraform variable.other.property.terraform
  })} text"
#     ^^^^ string.quoted.double.terraform - meta.template.expression.terraform
}
