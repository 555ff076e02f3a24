"""A library: its size, its tracked cards and their known positions."""

from .. import limits
from ..record import Id, LibraryEnd, Position

TOP = Position("top", 1)


class Library:
    def __init__(self) -> None:
        self.size = 0
        self.cards: set[Id] = set()  # those that have an ID
        self.positions: dict[Id, Position] = {}

    def discard(self, id: Id) -> None:
        """Stops tracking a card; the others stay where they are."""
        self.cards.discard(id)
        self.positions.pop(id, None)

    def set_position(self, id: Id, position: Position, line: int) -> None:
        self.positions[id] = position
        limits.enforce(len(self.positions), limits.MAX_KNOWN_POSITIONS, line, "the number of known places in a library")

    def take_out(self, id: Id, from_top: bool) -> None:
        position = self.positions.get(id, TOP if from_top else None)
        self.size -= 1
        self.discard(id)
        if position:
            self._shift(position.end, beyond=position.n, by=-1)
        else:
            self.positions.clear()

    def put_in(self, end: LibraryEnd | None, nth: int) -> None:
        """Makes room for a card as number `nth` from that end."""
        if end is None:
            self.positions.clear()
        else:
            self._shift(end, beyond=nth - 1, by=1)
            if nth > 1:  # the cards above it are now one further from the bottom
                self._shift("bottom", beyond=self.size - nth + 1, by=1)
        self.size += 1

    def _shift(self, end: LibraryEnd, beyond: int, by: int) -> None:
        for id, position in self.positions.items():
            if position.end == end and position.n > beyond:
                self.positions[id] = Position(end, position.n + by)
