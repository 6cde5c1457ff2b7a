"""What anyone may be shown of a table: its lobby, board, clocks, scores, rules and record."""
