"""Self-play training for `expert`: docs/training.md."""
