variable "name" {
  type    = string
  default = "web-1"
}

variable "digits" {
  type    = string
  default = 12
}

variable "nothing" {
  type    = string
  default = null
}

variable "size" {
  type    = number
  default = "3"
}

variable "enabled" {
  type    = bool
  default = true
}

variable "zones" {
  type    = list(string)
  default = ["b", "a", "b"]
}

variable "none" {
  type    = list(string)
  default = []
}

variable "absent" {
  type    = list(string)
  default = null
}

variable "ports" {
  type    = set(number)
  default = [443, 80, 8080, 80]
}

variable "tags" {
  type    = map(string)
  default = { team = "core", Name = "x", tier = 1 }
}

variable "rules" {
  type = list(object({
    name = string
    port = optional(number, 22)
    tags = optional(map(string))
    peer = optional(object({ cidr = optional(string, "10.0.0.0/8") }), {})
  }))
  default = [{ name = "ssh" }, { name = "web", port = 80, tags = { a = true }, extra = 1 }]
}

variable "loose" {
  default = { a = 1, b = "two", c = [true] }
}

variable "secret" {
  default   = "hunter2"
  sensitive = true
}

variable "template" {
  default = "Hello, $${who}!"
}
