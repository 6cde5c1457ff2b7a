"""Answering a command or a tap."""
