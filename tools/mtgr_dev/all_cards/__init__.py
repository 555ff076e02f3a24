"""Measures the reference on right and wrong records of every real card.

The right records come from this package's own reading of Oracle text. That shares no code or card facts with the
reference, so a wording misread by one shows up as a disagreement with the other.
The wrong records are made from the right ones by `mtgr_tools.faults`.
"""
