"""How long a table waits, and what it does when the time is up."""
