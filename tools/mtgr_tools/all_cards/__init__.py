"""Measures the reference on right and wrong records of every real card.

The records come from this package's own reading of Oracle text. It shares no code or card facts with the reference,
so that a wording misread by one shows up as a disagreement with the other.
"""
