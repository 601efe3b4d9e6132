# The releases that are mined, each with what can be had of it: its source, its binary or both.
# "index" is the binary with an index of the source's declarations.
# `npm run mine -- PROVIDER VERSION` adds one.
azurerm:
  1.0.0: source
  1.22.0: source
  1.35.0: both
  1.44.0: both
  2.0.0: source
  2.46.0: both
  2.99.0: both
  3.0.0: source
  3.62.1: both
  3.117.1: source
  4.0.0: source
  4.40.0: source
  4.74.0: both
  4.81.0: source
  5.0.0: source
  5.2.0: source
aws:
  4.0.0: both
  4.67.0: both
  5.0.0: source
  5.5.0: source
  5.50.0: binary
  5.100.0: binary
  6.0.0: index
  6.46.0: index
google:
  5.0.0: both
  5.42.0: both
  5.45.2: source
  6.0.0: source
  6.25.0: both
  6.49.2: both
  6.50.0: source
  7.0.0: both
  7.33.0: both
  7.45.0: source
archive:
  2.0.0: binary
  2.8.0: binary
cloudinit:
  2.3.2: binary
  2.4.0: binary
external:
  2.0.0: binary
  2.4.0: binary
http:
  3.2.0: binary
  3.6.0: binary
local:
  2.0.0: binary
  2.9.0: binary
"null":
  2.1.2: binary
  3.0.0: binary
  3.3.0: binary
random:
  3.0.0: binary
  3.9.0: binary
template:
  2.2.0: binary
time:
  0.4.0: binary
  0.14.0: binary
tls:
  4.0.4: binary
  4.3.0: binary
azuread:
  2.0.0: source
  2.22.0: source
  2.41.0: source
  2.47.0: source
  2.53.1: both
  3.0.0: both
  3.4.0: source
  3.8.0: both
  3.9.0: source
kubernetes:
  2.0.0: source
  2.11.0: source
  2.23.0: source
  2.31.0: source
  2.38.0: both
  3.0.0: source
  3.1.0: both
  3.2.1: source
helm:
  2.0.0: source
  2.5.1: source
  2.9.0: source
  2.12.1: source
  2.17.0: both
  3.0.0: both
  3.1.2: both
github:
  4.0.0: source
  4.31.0: both
  5.0.0: source
  5.25.1: source
  5.45.0: both
  6.0.0: source
  6.3.1: source
  6.6.0: source
  6.9.1: source
  6.11.1: source
  6.13.0: source
azapi:
  1.0.0: source
  1.9.0: source
  1.12.1: source
  1.13.1: source
  1.15.0: source
  2.0.1: source
  2.2.0: source
  2.4.0: source
  2.6.1: source
  2.8.0: source
  2.10.0: source
  2.12.0: source
azurecaf:
  1.0.0: source
  1.2.10: source
  1.2.23: source
  1.2.28: source
  1.2.34: source
tfe:
  0.25.3: source
  0.36.1: source
  0.42.0: source
  0.50.0: source
  0.58.1: source
  0.64.0: source
  0.70.0: source
  0.75.0: source
  0.80.0: source
openstack:
  1.0.0: source
  1.17.0: source
  1.31.0: both
  1.48.0: source
  1.54.1: source
  2.0.0: source
  2.1.0: source
  3.0.0: source
  3.4.0: source
ignition:
  1.0.0: source
  1.3.0: source
  2.0.0: source
  2.1.2: source
google-beta:
  5.45.2: source
  6.0.0: source
  6.50.0: source
  7.0.0: source
  7.45.0: source
