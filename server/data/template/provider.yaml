# What hashicorp/template does. The format is explained in docs/facts.md.
source: hashicorp/template

releases: []

resources:
  template_file:
    echo:
      input: template
      variables: vars
      output: rendered
      evidence: https://github.com/hashicorp/terraform-provider-template/blob/v2.2.0/template/datasource_template_file.go
