"""What everything that a user can do costs the event loop: `python -m benchmarks.everything`."""
