# SYNTAX TEST "source.terraform.faultline" "for expressions"

locals {
  names = [for user in var.users : upper(user.name) if user.active]
#          ^^^ keyword.control.terraform
#              ^^^^ variable.parameter.terraform
#                   ^^ keyword.control.terraform
#                      ^^^ variable.language.terraform
#                                  ^^^^^ support.function.terraform
#                                                   ^^ keyword.control.terraform

  grouped = { for name, user in var.users : user.role => name... }
#             ^^^ keyword.control.terraform
#                 ^^^^ variable.parameter.terraform
#                       ^^^^ variable.parameter.terraform
#                                                ^^^^ variable.other.member.terraform
#                                                     ^^ keyword.operator.arrow.terraform
#                                                            ^^^ keyword.operator.expansion.terraform

  spread = {
    for key, value in {
#   ^^^ keyword.control.terraform
#                  ^^ keyword.control.terraform
      a = 1
    } :
    key => {
#   ^^^ variable.other.readwrite.terraform
      ports = [for port in(value) : port]
#     ^^^^^ variable.other.property.terraform
#              ^^^ keyword.control.terraform
#                       ^^ keyword.control.terraform
    }
    if(value != null)
#   ^^ keyword.control.terraform - support.function.terraform
  }

  # The keywords are not reserved.
  for_each = [format, index, iface, rule.for, rule.in]
# ^^^^^^^^ variable.other.property.terraform
#             ^^^^^^ variable.other.readwrite.terraform
#                     ^^^^^ variable.other.readwrite.terraform
#                            ^^^^^ variable.other.readwrite.terraform
#                                        ^^^ variable.other.member.terraform
#                                                  ^^ variable.other.member.terraform
  if = 1
# ^^ variable.other.property.terraform
}
