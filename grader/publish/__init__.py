"""Whole jobs that end in files: sheets, hand-outs, a class's grades, quizzes and question banks."""
