"""Scanned answer sheets. Nothing here knows an answer, so no key can pull a reading towards itself.

`layout`, `pages` and `sources` are plain Python. The rest needs the extra `scan`.
"""
