"""A rough, fast copy of the game that plays thousands of deals at once, one to each column of its arrays."""
