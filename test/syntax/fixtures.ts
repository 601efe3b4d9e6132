export const MODERN_FILE = `terraform {
  required_version = ">= 1.5"
}

/*
resource "null_resource" "retired" {
}
*/
variable "zones" {
  description = "Zones, by \\"name\\"" # by région
  type        = map(object({ size = number }))
  validation {
    condition     = length(var.zones) > 0 ? true : false
    error_message = "Give a zone."
  }
}

locals {
  names = [for name, zone in var.zones : upper(name) if zone.size > 1]
  tags = {
    Name   = "\${var.prefix}-%{if var.live}live%{else}test%{endif}"
    "a:b"  = lookup(var.zones["a"], "size", 1.5)
    nested = { list = [1, 2] }
  }
  policy = <<EOT
{
  "Resource": "arn:aws:s3:::\${local.names[0]}/*"
}
EOT
}

resource "aws_instance" "web" {
  count = 2
  user_data = <<-EOT
    %{for name in local.names~}
    echo \${name}
    %{endfor~}
  EOT
  dynamic "disk" {
    for_each = concat(
      var.disks[*].id, /* spare */
      ["x"],
    )
    content { size = disk.value }
  }
}
output "ids" { value = aws_instance.web.*.id }

resource "local_file" "generated" {
  content = <<EOF
provider "aws" {
}
EOF
}
`;

export const LEGACY_FILE = `variable "zones" {
  type = "map"
  default {
    "a.b" = 0x10
    c     = [1, -2.5]
  }
}

/*
resource "null_resource" "retired" {
}
*/
locals {
  name = "\${var.live ? "live" : format("%s-\${var.env}", var.zones["a"])}"
  pair = { a = 1, b = true }
  policy = <<EOT
{
  "Resource": "\${aws_s3_bucket.logs.*.arn[0]}/*"
}
EOT
}

resource "aws_instance" "web" {
  count = 2, # by région
  ids = "\${concat(
    var.a,
    list("x")
  )}"
  tags { Name = "web" Role = "db" }
  provisioner "local-exec" {
    command = <<-EOT
    echo $\${HOME}
    EOT
  }
}
output "ids" { value = ["\${aws_instance.web.*.id}"] }

module "last"
{
  source = "./last"
}
`;
