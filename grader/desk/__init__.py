"""`grader review`: the instructor's desk, a web app on their own machine."""
