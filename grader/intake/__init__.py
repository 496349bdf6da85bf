"""What an instructor brings: the roster, downloads and tables of answers, and whose each piece is."""
