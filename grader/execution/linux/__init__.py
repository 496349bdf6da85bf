"""Confining and watching a child on Linux."""
