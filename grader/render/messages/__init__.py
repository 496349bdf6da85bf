"""The Korean wording. Outside the templates, no other module holds a sentence that people read in Korean."""
