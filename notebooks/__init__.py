"""The lessons, which `snl lab` copies from here."""
