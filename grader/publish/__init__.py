"""Whole jobs that end in files: sheets, hand-outs, a class's grades and question banks."""
