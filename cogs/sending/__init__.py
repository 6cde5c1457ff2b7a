"""The messages that nobody asked for: DMs, and the table in its channel."""
