"""Lobbies, seats and drafts, as plain values and pure functions."""
