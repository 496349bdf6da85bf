"""Compares what a submission gave with what was expected, and names mistakes. It takes both as plain data."""
