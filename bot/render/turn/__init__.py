"""What one player is shown of their turn: the panel, its controls, hints and autocomplete."""
