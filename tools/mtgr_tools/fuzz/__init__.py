"""Tests an implementation on generated games. Nothing here imports the reference, so that it can test that too."""
