"""Records and variants into words and documents."""
