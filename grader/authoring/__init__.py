"""Tools for whoever writes exercises."""
