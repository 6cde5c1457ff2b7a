"""The slash commands: each reads its options, and calls the manager or an action."""
