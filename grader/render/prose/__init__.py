"""An exercise's prose and mathematics, read into blocks that any format can lay out."""
