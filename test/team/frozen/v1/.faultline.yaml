version: 1
severities:
  collision: warning
ignore:
  - legacy/
versions:
  terraform: 1.10
  acme: 1.4.0
varFiles:
  live: [live/prod.tfvars]
baseline: .faultline/baseline.jsonl
facts:
  acme: .faultline/acme.yaml
