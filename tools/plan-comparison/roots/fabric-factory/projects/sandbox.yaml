parent: $folder_ids:shop/dev
iam:
  roles/editor:
    - group:developers@example.com
