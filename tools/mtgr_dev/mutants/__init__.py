"""Runs the corpus against mechanical mutants of the reference, to find gaps in the corpus."""
