"""Whole documents: sheets, starters, quizzes, feedback and a class's reports."""
