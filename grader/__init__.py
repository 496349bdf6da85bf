"""Autograded exercises, worksheets and quizzes for a course on multiple regression."""

__version__ = "0.3.1"
