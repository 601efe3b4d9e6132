# SYNTAX TEST "source.terraform.faultline" "heredocs"

locals {
  plain = <<EOT
#         ^^ keyword.operator.heredoc.terraform
#           ^^^ keyword.control.heredoc.terraform
echo "\n" # not a comment
#    ^^^^^^^^^^^^^^^^^^^^ string.unquoted.heredoc.terraform - comment.line.number-sign.terraform constant.character.escape.terraform string.quoted.double.terraform
EOTHER
# <------ string.unquoted.heredoc.terraform
EOT is not alone on this line
# <--- string.unquoted.heredoc.terraform
cat <<INNER
#   ^^^^^^^ string.unquoted.heredoc.terraform - keyword.operator.heredoc.terraform

${upper("a")} $${HOME}
# ^^^^^ string.unquoted.heredoc.terraform meta.embedded.line.terraform support.function.terraform
#             ^^^ constant.character.escape.terraform
#                ^^^^ string.unquoted.heredoc.terraform - meta.template.expression.terraform
EOT
# <--- keyword.control.heredoc.terraform - string.unquoted.heredoc.terraform
  after_plain = 1
# ^^^^^^^^^^^ variable.other.property.terraform - string.unquoted.heredoc.terraform

  indented = trimspace(<<-END-OF-HOSTS
#                      ^^^ keyword.operator.heredoc.terraform
#                         ^^^^^^^^^^^^ keyword.control.heredoc.terraform
    %{~ for host in var.hosts ~}
#       ^^^ keyword.control.terraform
#           ^^^^ variable.parameter.terraform
    server = ${
#   ^^^^^^^^ string.unquoted.heredoc.terraform - variable.other.property.terraform
      host.name
#          ^^^^ meta.embedded.line.terraform variable.other.member.terraform
    }:80
#    ^^^ string.unquoted.heredoc.terraform - meta.template.expression.terraform
    %{~ endfor ~}
#       ^^^^^^ keyword.control.terraform
    END-OF-HOSTS
#   ^^^^^^^^^^^^ keyword.control.heredoc.terraform - string.unquoted.heredoc.terraform
  )
# ^ punctuation.section.parens.terraform - string.unquoted.heredoc.terraform

  empty = <<EOT
  EOT
# ^^^ keyword.control.heredoc.terraform
  quoted = "<<EOT"
# ^^^^^^ variable.other.property.terraform - string.unquoted.heredoc.terraform
#           ^^^^^ string.quoted.double.terraform - keyword.operator.heredoc.terraform
}
