name: Shop
parent: organizations/1234567890
iam:
  roles/viewer:
    - group:shop@example.com
