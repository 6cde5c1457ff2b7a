"""Canasta and Samba: everything but Discord, which lives in `cogs`."""
