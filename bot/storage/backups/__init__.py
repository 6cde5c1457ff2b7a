"""Copies of the database: making them, telling whose they are, and putting one back."""
