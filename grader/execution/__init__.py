"""Runs a submission in a child process that holds inputs only, and brings back plain numbers."""
