# SYNTAX TEST "source.terraform.faultline" "literals, operators, calls, references and types"

locals {
  numbers = [42, 1.5e-3, -7, ipv4]
#            ^^ constant.numeric.terraform
#                ^^^^^^ constant.numeric.terraform
#                        ^ keyword.operator.arithmetic.terraform
#                            ^^^^ variable.other.readwrite.terraform
  constants = [true, null, nullable, var.false]
#              ^^^^ constant.language.terraform
#                    ^^^^ constant.language.terraform
#                          ^^^^^^^^ variable.other.readwrite.terraform
#                                        ^^^^^ variable.other.member.terraform
  choice = a == 1 && !b || c >= d % 2 ? e : f
#          ^ variable.other.readwrite.terraform
#            ^^ keyword.operator.comparison.terraform
#                 ^^ keyword.operator.logical.terraform
#                    ^ keyword.operator.logical.terraform
#                            ^^ keyword.operator.comparison.terraform
#                                 ^ keyword.operator.arithmetic.terraform
#                                     ^ keyword.operator.ternary.terraform
#                                         ^ keyword.operator.colon.terraform
  calls = max(var.sizes...) + provider::aws::arn_parse(arn)
#         ^^^ support.function.terraform
#                      ^^^ keyword.operator.expansion.terraform
#                             ^^^^^^^^ entity.name.namespace.terraform
#                                     ^^ punctuation.separator.namespace.terraform
#                                       ^^^ entity.name.namespace.terraform
#                                            ^^^^^^^^^ support.function.terraform
  references = [each.key, aws_vpc.main-1.id, item.count.max]
#               ^^^^ variable.language.terraform
#                    ^^^ variable.other.member.terraform
#                         ^^^^^^^ variable.other.readwrite.terraform
#                                 ^^^^^^ variable.other.member.terraform
#                                                 ^^^^^ variable.other.member.terraform
  splats = [nodes[*].address, nodes.*.port, 2 * 3]
#                 ^ keyword.operator.splat.terraform
#                    ^^^^^^^ variable.other.member.terraform
#                                   ^ keyword.operator.splat.terraform
#                                     ^^^^ variable.other.member.terraform
#                                             ^ keyword.operator.arithmetic.terraform
  not_types = list(number)
#             ^^^^ support.function.terraform
#                  ^^^^^^ variable.other.readwrite.terraform
}

variable "rules" {
  type = list(object({
# ^^^^ variable.other.property.terraform
#        ^^^^ support.type.terraform
#             ^^^^^^ support.type.terraform
    number = optional(number, 80) # a port
#   ^^^^^^ variable.other.property.terraform
#            ^^^^^^^^ support.type.terraform
#                     ^^^^^^ support.type.terraform
#                             ^^ constant.numeric.terraform
#                                 ^^^^^^^^ comment.line.number-sign.terraform
    pair = tuple([bool, any])
#                 ^^^^ support.type.terraform
#                       ^^^ support.type.terraform
  }))
  default = string
#           ^^^^^^ variable.other.readwrite.terraform
}

variable "name" { type = string }
#                        ^^^^^^ support.type.terraform
output "name" {}
# <------ storage.type.terraform
