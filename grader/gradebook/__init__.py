"""What is stored of a class, and the grades that follow from it."""
