"""Which lines show a numbered check: those on which the check had something to compare, and could have failed."""

from collections import Counter
from typing import Any

from mtgr_reference import GameState
from mtgr_reference import record as r

_TOP = r.Position("top", 1)
_MAY_CHANGE_A_LIBRARY = (r.NewCard, r.NewHidden, r.Play, r.Cast, r.Move, r.Shuffle, r.Untracked, r.Cease, r.Keyframe)


class CheckEvidence:
    """Of one game. Checks 1, 2 and 17 are about the game as a whole, and are counted by its reader."""

    def __init__(self, state: GameState) -> None:
        self.shown: Counter[int] = Counter()  # by check
        self._state = state
        # As they were before the line in hand
        self._can_compare_keyframe = False
        self._known_tops: set[str] = set()  # the players whose top card is known

    def see(self, line: r.Line[Any]) -> None:
        statement, state = line.statement, self._state
        if line.cause and not isinstance(line.cause, r.UnknownCause):
            self.shown[5] += 1
        if isinstance(statement, r.ObjectEvent):
            self._see_object_event(statement)
        elif isinstance(statement, r.PlayerEvent):
            self._see_player_event(statement)
        elif isinstance(statement, r.New):
            self.shown[3] += 1
            if isinstance(statement, r.NewWithEntering):
                self._see_arrival(statement.zone, statement.entering)
        elif isinstance(statement, r.Keyframe):
            self.shown[7] += self._can_compare_keyframe
        elif isinstance(statement, r.GameDraw):
            self.shown[16] += 1
        self._can_compare_keyframe = state.has_keyframe and not state.in_gap
        if isinstance(statement, _MAY_CHANGE_A_LIBRARY):
            self._known_tops = {name for name in state.player_names if self._top_is_known(name)}

    def _top_is_known(self, player: str) -> bool:
        return _TOP in self._state.players[player].library.positions.values()

    def _see_object_event(self, event: r.ObjectEvent) -> None:
        self.shown[4] += event.object.name is not None
        if isinstance(event, (r.Play, r.Move)):
            self._see_arrival(event.to, event.entering)
        elif isinstance(event, r.Identify):
            self.shown[15] += 1
        if self._state.in_gap:
            return
        if isinstance(event, (r.Tap, r.Untap)):
            self.shown[12] += 1
        elif isinstance(event, (r.Play, r.Cast, r.Move)):
            self.shown[9] += 1
            if isinstance(event, r.Move):
                self.shown[13] += self._takes_known_top(event)
                self.shown[19] += event.to == r.LIBRARY and event.nth is not None
        elif isinstance(event, (r.Resolve, r.Fizzle, r.Countered)):
            self.shown[8] += 1
        elif isinstance(event, (r.Counters, r.Pt)):
            self.shown[10] += event.old != "?"

    def _takes_known_top(self, move: r.Move) -> bool:
        if move.as_ not in ("draw", "mill") or move.from_ != r.LIBRARY or "library" in self._state.waived:
            return False
        card = self._state.objects.get(move.object.id)
        return card is not None and card.owner in self._known_tops

    def _see_arrival(self, zone: r.Zone, entering: r.Entering) -> None:
        self.shown[18] += zone.name == "battlefield" and entering.types != "?"

    def _see_player_event(self, event: r.PlayerEvent) -> None:
        if isinstance(event, (r.Concede, r.Lose, r.Win)):
            self.shown[16] += 1
        elif self._state.in_gap:
            return
        elif isinstance(event, r.Priority):
            if self._state.stack:
                self.shown.update((6, 14))
        elif isinstance(event, (r.Pay, r.LoseMana)):
            self.shown[11] += "mana" not in self._state.waived
        elif isinstance(event, (r.Life, r.Poison, r.PlayerCounters)):
            self.shown[10] += 1
