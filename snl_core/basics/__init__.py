"""Errors, wording, numbers and safe writing: what every other part needs."""
