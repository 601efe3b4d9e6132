region: europe-west4
ip_cidr_range: 10.1.0.0/24
proxy_only: true
