# What hashicorp/random does. The format is explained in docs/facts.md.
source: hashicorp/random

releases:
  - { version: 1.3.1, terraform: ">=0.10.0 <0.12.0" }
  - { version: 2.3.0, terraform: ">=0.10.0" }
  - { version: 3.9.0, terraform: ">=0.12.0" }

resources: {}
