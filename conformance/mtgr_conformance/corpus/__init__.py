"""Loads the corpus: cases, the catalogue that they are tagged against, and card facts."""

from .cases import Case
from .catalogue import LEVELS, Catalogue, Item, Requirement
from .loading import Corpus, corpus_root, load_corpus
from .selection import Selection

__all__ = ["LEVELS", "Case", "Catalogue", "Corpus", "Item", "Requirement", "Selection", "corpus_root", "load_corpus"]
