"""The replayed state of a game, and what each statement does to it."""

from .entries import keyframe_entries, stack_entries
from .game import GameObject, GameState, Player
from .replay import apply, main_line, play

__all__ = ["GameObject", "GameState", "Player", "apply", "keyframe_entries", "main_line", "play", "stack_entries"]
