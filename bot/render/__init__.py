"""Sights to words and pictures. Nothing here knows Discord, or any state."""
