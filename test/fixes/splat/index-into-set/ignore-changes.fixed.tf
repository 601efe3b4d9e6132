resource "aws_ecs_service" "api" {
  name            = "api"
  task_definition = "api:1"

  load_balancer {
    container_name = "api"
    container_port = 8080
  }

  lifecycle {
    ignore_changes = [deployment_controller[0].type, load_balancer]
  }
}
