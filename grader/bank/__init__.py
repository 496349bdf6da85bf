"""Exercises as their authors write them, and the variants drawn from them."""
