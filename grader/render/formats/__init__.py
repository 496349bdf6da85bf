"""Blocks, figures and rows in each file format."""
