variable "token" {
  sensitive = true
  default   = "FAKE-action-token"
}

action "local_command" "announce" {
  config {
    command   = "echo"
    arguments = [var.token]
  }
}

resource "terraform_data" "release" {
  lifecycle {
    action_trigger {
      events  = [after_create]
      actions = [action.local_command.announce]
    }
  }
}
