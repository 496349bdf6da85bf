"""Follows wrong functions back to their cause: the line at fault, and the functions that only inherit it."""
