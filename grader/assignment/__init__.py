"""One assignment: its settings, its points, its class, and what was handed out."""
