variable "name" { default = "web-1" }
variable "size" { default = 3 }
variable "ratio" { default = 1.5 }
variable "enabled" { default = true }
variable "disabled" { default = "false" }
variable "zones" { default = ["b", "a", "b"] }
variable "ports" { default = [443, 80] }
variable "none" { default = [] }
variable "tags" { default = { team = "core", tier = 1, on = true } }
