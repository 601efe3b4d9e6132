# SYNTAX TEST "source.terraform.faultline" "a variables file"

region = "eu-west-1"
# <------ variable.other.property.terraform
#        ^^^^^^^^^^^ string.quoted.double.terraform
data = {
# <---- variable.other.property.terraform
  größe = 2
# ^^^^^ variable.other.property.terraform
}
module   = "a"
# <------ variable.other.property.terraform
