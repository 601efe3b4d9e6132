# Releases of which only the names are read, from their binaries: those of major versions that have
# no pack, and some where there is no source to scan.
aws: [2.30.0, 2.70.0, 3.0.0, 3.37.0, 3.74.1, 5.16.0, 5.31.0, 5.62.0, 5.72.1, 5.82.2, 5.91.0]
google: [2.18.1, 3.0.0, 3.51.0, 3.90.0, 4.0.0, 4.40.0, 4.84.0]
