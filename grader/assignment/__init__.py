"""One assignment: its settings, its class, what was handed out and in, and the marks."""
