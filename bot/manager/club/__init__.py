"""The club's operations, with their permission checks, and what the clock does for it."""
