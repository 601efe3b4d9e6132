version: 1
source: acme/acme
releases:
  - version: 2.0.0
resources:
  acme_record:
    identity:
      noun: record
      arguments: [zone, name]
      provider: "<2.0.0"
      evidence: https://example.com/acme/record.go
