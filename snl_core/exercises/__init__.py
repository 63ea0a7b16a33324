"""Predictions and exercises that check themselves, and the file that keeps a student's work."""
