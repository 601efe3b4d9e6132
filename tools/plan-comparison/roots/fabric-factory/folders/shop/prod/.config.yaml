name: Production
org_policies:
  compute.requireOsLogin:
    rules:
      - enforce: true
