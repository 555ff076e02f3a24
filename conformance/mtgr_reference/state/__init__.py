"""The replayed state of a game, and what each statement does to it."""
