ingress:
  allow-health-checks:
    source_ranges: [checkers]
    targets: [web]
    rules:
      - protocol: tcp
        ports: [80, 443]
egress:
  deny-telnet:
    rules:
      - protocol: tcp
        ports: [23]
