resource "google_compute_instance" "a" {
  name         = "a"
  zone         = "europe-west1-b"
  machine_type = "e2-small"

  boot_disk {
    source = "boot"
  }

  network_interface {
    network = "default"
  }

  lifecycle {
    ignore_changes = [attached_disk]
  }
}

resource "google_compute_attached_disk" "a" {
  instance = google_compute_instance.a.id
  disk     = "data"
}

resource "google_compute_instance" "b" {
  name         = "b"
  zone         = "europe-west1-b"
  machine_type = "e2-small"

  boot_disk {
    source = "boot"
  }

  network_interface {
    network = "default"
  }

  lifecycle {
    ignore_changes = [metadata, attached_disk]
  }
}

resource "google_compute_attached_disk" "b" {
  instance = google_compute_instance.b.id
  disk     = "data"
}

resource "google_compute_instance" "c" {
  name         = "c"
  zone         = "europe-west1-b"
  machine_type = "e2-small"

  boot_disk {
    source = "boot"
  }

  network_interface {
    network = "default"
  }

  lifecycle {
    ignore_changes = [
      metadata, # The agent writes keys here.
      attached_disk,
    ]
  }
}

resource "google_compute_attached_disk" "c" {
  instance = google_compute_instance.c.id
  disk     = "data"
}
