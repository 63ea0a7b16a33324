"""Designing a game to a brief."""
