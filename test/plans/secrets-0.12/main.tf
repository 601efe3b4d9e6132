
variable "db_password" { default = "FAKE-old-var" }
module "m" {
  source = "./m"
  x      = var.db_password
}
