"""The way in for someone who knows no command: the home, and the form for a new table."""
