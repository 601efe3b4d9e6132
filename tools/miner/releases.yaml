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
