parent: $folder_ids:shop/prod
labels:
  team: web
services:
  - storage.googleapis.com
service_accounts:
  deployer:
    display_name: Deploys the site
    iam_self_roles:
      - roles/logging.logWriter
buckets:
  assets:
    versioning: true
