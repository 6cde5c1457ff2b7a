"""The rules as pure functions over frozen values. Rule numbers refer to docs/rules.md."""
