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

variable "services" {
  type = map(object({
    size = optional(number, 1)
    listeners = optional(list(object({
      port = optional(number, 443)
      tls  = optional(object({ policy = optional(string, "strict"), names = optional(set(string), []) }))
      rules = optional(map(object({
        weight = optional(number, "10")
        match  = optional(object({ paths = optional(list(string), ["/"]) }), {})
      })), { fallback = {} })
    })), [{}])
  }))
  default = {
    bare   = {}
    nulled = { size = null, listeners = null }
    absent = null
    web    = { listeners = [{ tls = {} }, { port = "80", rules = { a = { match = null }, b = null } }, null] }
  }
}

variable "anything" {
  type = object({
    list    = list(any)
    maps    = map(any)
    set     = set(any)
    nested  = map(list(any))
    objects = list(object({ value = any, extra = optional(any), more = optional(any, 1) }))
    empty   = optional(map(any), {})
  })
  default = {
    list    = [1, "a", true]
    maps    = { a = { x = 1 }, b = { x = "two", y = 3 } }
    set     = [[1], ["a", "b"]]
    nested  = { a = [1], b = ["x"], c = [] }
    objects = [{ value = 1 }, { value = "a", extra = "e" }]
  }
}
