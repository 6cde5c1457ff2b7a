"""The parts of a table. Each is a value that knows nothing of the others."""
