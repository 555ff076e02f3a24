"""A library: its size, its tracked cards and their known positions."""

from bisect import insort
from collections.abc import Iterator


class End:
    """The cards whose position is known from one end. A shared offset makes a draw cost the same at any size."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._offset = 0
        self._ranks: dict[str, int] = {}  # ID -> position, less the offset
        self._nearest_first: list[str] = []

    def position_of(self, id: str) -> int | None:
        return self._ranks[id] + self._offset if id in self._ranks else None

    def cards_within(self, position: int) -> Iterator[str]:
        for id in self._nearest_first:
            if self._ranks[id] + self._offset > position:
                return
            yield id

    def place(self, id: str, position: int) -> None:
        self._ranks[id] = position - self._offset
        insort(self._nearest_first, id, key=self._ranks.__getitem__)

    def discard(self, id: str) -> None:
        if self._ranks.pop(id, None) is not None:
            self._nearest_first.remove(id)

    def shift_beyond(self, position: int, distance: int) -> None:
        for id in list(self.cards_within(position)):
            self._ranks[id] -= distance
        self._offset += distance


class Library:
    def __init__(self) -> None:
        self.size = 0
        self.cards: set[str] = set()  # the tracked ones
        self.forget_positions()

    def forget_positions(self) -> None:
        self.ends = {"top": End("top"), "bottom": End("bottom")}

    def position_of(self, id: str) -> tuple[str, int] | None:
        for end in self.ends.values():
            if (position := end.position_of(id)) is not None:
                return end.name, position
        return None

    def discard(self, id: str) -> None:
        """Stop tracking a card; the others stay where they are."""
        self.cards.discard(id)
        for end in self.ends.values():
            end.discard(id)

    def place(self, id: str, end: str, position: int) -> None:
        for known in self.ends.values():  # a faulty keyframe may list a card twice
            known.discard(id)
        self.ends[end].place(id, position)

    def take_out(self, id: str, from_top: bool) -> None:
        position = self.position_of(id) or (("top", 1) if from_top else None)
        self.size -= 1
        self.discard(id)
        if position:
            self.ends[position[0]].shift_beyond(position[1], -1)
        else:
            self.forget_positions()

    def put_in(self, id: str, position: tuple[str, int | None] | None) -> None:
        if position is None:
            self.forget_positions()
        else:
            end, depth = position
            self.ends[end].shift_beyond((depth or 1) - 1, 1)
            if depth:
                self.ends[end].place(id, depth)
                if depth > 1:  # the cards above it are now one further from the bottom
                    self.ends["bottom"].shift_beyond(self.size - depth + 1, 1)
        self.size += 1
