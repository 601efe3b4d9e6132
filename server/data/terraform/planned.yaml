planned:
  - terraform: ">=1.4.0"
    evidence: https://github.com/hashicorp/terraform/blob/11f95d20f6510f22432e1730bfddaec365cb13df/internal/builtin/providers/terraform/resource_data.go
    late:
      terraform_data: [id]
    copies:
      terraform_data: { output: input }
