"""Predictions and exercises that check themselves."""

from .lesson import Lesson

__all__ = ["Lesson"]
