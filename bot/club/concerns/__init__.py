"""The parts of a season, each a value of its own."""
