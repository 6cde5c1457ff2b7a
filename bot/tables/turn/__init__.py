"""A turn, from the first tap to the move that is made."""
