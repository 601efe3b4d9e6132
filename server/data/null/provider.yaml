# What hashicorp/null does. The format is explained in docs/facts.md.
source: hashicorp/null

releases: []

resources:
  null_resource:
    echo:
      input: triggers
      output: triggers
      evidence: https://github.com/hashicorp/terraform-provider-null/blob/v2.1.2/null/resource.go

  null_data_source:
    echo:
      input: inputs
      output: outputs
      evidence: https://github.com/hashicorp/terraform-provider-null/blob/v2.1.2/null/data_source.go
