"""Tries one cut after another, and keeps each that leaves the file showing what it showed."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from mtgr_reference import record as r

from . import cuts
from .draft import Draft, DraftFile, DraftLine, statement_of
from .repair import repaired


class _OutOfTime(Exception):
    pass


class Search:
    def __init__(
        self, file: DraftFile, shows_it: Callable[[str], bool], seconds: float, on_progress: Callable[[int], None]
    ) -> None:
        self.best = file
        self._size = _size(file.text())
        self._shows_it, self._on_progress = shows_it, on_progress
        self._deadline = time.monotonic() + seconds
        self._failed: set[int] = set()  # the hashes of texts that did not show it
        self._index = 0  # of the game in hand

    def run(self) -> bool:
        """False if the time ran out first."""
        with suppress(_OutOfTime):
            self._drop_games()
            size = None
            while size != self._size:
                size = self._size
                for index in range(len(self.best.games)):
                    self._index = index
                    self._shrink_game()
            return True
        return False

    @property
    def _game(self) -> Draft:
        return self.best.games[self._index]

    def _shrink_game(self) -> None:
        self._cut_the_end()
        self._cut_the_start()
        self._drop(lambda line: isinstance(statement_of(line), r.New))  # all that names them goes with them
        self._drop(lambda line: isinstance(statement_of(line), (r.Turn, r.Step)))
        self._drop(lambda line: not _is_scaffolding(line))
        self._try(cuts.without_mana(self._game))
        while any(self._try(simpler) for simpler in cuts.simplifications(self._game)):
            pass

    def _drop_games(self) -> None:
        def only(games: Sequence[Draft]) -> DraftFile:
            first = replace(games[0], head=tuple(games[0].head[1:] if games[0].head[:1] == ("",) else games[0].head))
            return replace(self.best, games=(first, *games[1:]))

        if not any(self._try_file(only([game])) for game in self.best.games):
            for game in self.best.games:  # it takes more than one of them
                if others := [other for other in self.best.games if other is not game]:
                    self._try_file(only(others))

    def _cut_the_end(self) -> None:
        for by_conceding in (False, True):
            game = self._game
            ends = cuts.boundaries(game)[:-1]
            low, high = 0, len(ends)
            while low < high:
                middle = (low + high) // 2
                if self._try(cuts.ending_at(game, ends[middle], by_conceding=by_conceding)):
                    high = middle
                else:
                    low = middle + 1

    def _cut_the_start(self) -> None:
        """From the latest position that will do, going back in ever longer strides."""
        game = self._game
        points, back = cuts.starting_points(game), 1
        while back <= len(points):
            if any(self._try(cuts.starting_at(game, points[-back], after_gap=gap)) for gap in (True, False)):
                return
            back = max(back + 1, back * 3 // 2)

    def _drop(self, is_candidate: Callable[[DraftLine], bool]) -> None:
        """Takes out runs of such lines, from long runs down to single lines, and from the end to the start."""

        def candidates() -> list[int]:
            return [index for index, line in enumerate(self._game.body) if is_candidate(line)]

        run = len(candidates())
        while run:
            indexes = candidates()
            end = len(indexes)
            while end > 0:
                start = max(end - run, 0)
                if self._try(cuts.without(self._game, indexes[start:end])):
                    indexes = candidates()
                end = min(start, len(indexes))
            run //= 2

    def _try(self, game: Draft) -> bool:
        return self._try_file(self.best.with_game(self._index, repaired(game)))

    def _try_file(self, file: DraftFile) -> bool:
        if time.monotonic() > self._deadline:
            raise _OutOfTime
        text = file.text()
        if _size(text) >= self._size or hash(text) in self._failed:
            return False
        if not self._shows_it(text):
            self._failed.add(hash(text))
            return False
        self.best, self._size = file, _size(text)
        self._on_progress(self._size[0])
        return True


def _is_scaffolding(line: DraftLine) -> bool:
    """Whether a game may do without these is an open question, on which no case should rest."""
    statement = statement_of(line)
    starts_in_mid_game = isinstance(statement, r.Incomplete) and not line.number and statement.reason == cuts.MID_GAME
    return starts_in_mid_game or isinstance(statement, (r.Deck, r.Pregame, r.Keyframe, r.KeyframePlayer))


def _size(text: str) -> tuple[int, int, str]:
    return text.count("\n"), len(text), text
