"""A server's club, its league and its daily deal, as plain values and pure functions."""
