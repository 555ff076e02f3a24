"""What all of a converter's files breach and show, added up."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from mtgr_reference import CardFacts, LimitError, limits

from ...corpus.catalogue import FORMAT, Requirement
from ...errors import FileError
from ...excerpts import clipped
from ...files import read_bytes
from .games import Breach, Reading, read_file
from .outcomes import Place

PLACES_KEPT = 5
NOT_CHECKED = "not-checked"

Progress = Callable[[float], None]  # is given the number of files done, and the fraction of the one in hand


@dataclass
class Occurrences:
    count: int = 0
    files: int = 0
    places: list[Place] = field(default_factory=list)  # the first few

    def add_file(self, count: int, places: Iterable[Place] = ()) -> None:
        self.count += count
        self.files += 1
        self.places = [*self.places, *places][:PLACES_KEPT]


@dataclass
class Survey:
    breached: defaultdict[str, Occurrences] = field(default_factory=lambda: defaultdict(Occurrences))  # by item
    levels_breached: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    shown: defaultdict[str, Occurrences] = field(default_factory=lambda: defaultdict(Occurrences))
    waivers: Counter[frozenset[str]] = field(default_factory=Counter)  # the checked games, by the families they waive
    refused: Occurrences = field(default_factory=Occurrences)  # files that cannot be opened, or are past a limit
    unread: Occurrences = field(default_factory=Occurrences)  # those, and games with a syntax fault
    totals: Counter[str] = field(default_factory=Counter)
    unjudged: Counter[tuple[str, str, str | None]] = field(default_factory=Counter)  # by what, why and which card


class Surveyor:
    """Counts breaches of these requirements only."""

    def __init__(self, requirements: Collection[Requirement], level: str, cards: CardFacts) -> None:
        self._level, self._cards = level, cards
        self._items: defaultdict[str, set[str]] = defaultdict(set)  # by the id that the reference reports
        for requirement in requirements:
            for id in requirement.reported_as:
                self._items[id].add(requirement.item.id)

    def survey(self, base: Path, names: Sequence[str], progress: Progress) -> Survey:
        survey = Survey()
        for number, name in enumerate(names, 1):
            try:
                reading = self._read(base / name, number - 1, progress)
            except FileError as error:
                place = Place(number, name, error.line or 0, NOT_CHECKED, error.cause, "")
                survey.refused.add_file(1, [place])
                survey.unread.add_file(1, [place])
            else:
                self._add_breaches(survey, number, name, reading)
                _add_evidence(survey, reading)
            progress(number)
        return survey

    def _read(self, path: Path, files_done: int, progress: Progress) -> Reading:
        with suppress(MemoryError):  # leaving the block frees what was read, so that there is room to go on
            data = read_bytes(path, limits.MAX_FILE_BYTES)
            lines = data.count(b"\n") + 1
            try:
                return read_file(data, self._level, self._cards, lambda line: progress(files_done + line / lines))
            except LimitError as error:
                raise FileError(path, error.line, str(error)) from None
        raise FileError(path, None, "out of memory")

    def _add_breaches(self, survey: Survey, number: int, name: str, reading: Reading) -> None:
        def places(breaches: Sequence[Breach]) -> Iterator[Place]:
            for problem, text, _ in breaches[:PLACES_KEPT]:
                yield Place(number, name, problem.line, problem.requirement, problem.message, clipped(text, 240))

        by_item = defaultdict(list)
        for breach in reading.breaches:
            for item in self._items_breached(breach):
                by_item[item].append(breach)
                survey.levels_breached[item].add(breach.problem.level)
        for item, breaches in by_item.items():
            survey.breached[item].add_file(len(breaches), places(breaches))
        if unread := reading.game_count - len(reading.games):
            survey.unread.add_file(unread, places([breach for breach in reading.breaches if breach.stops_its_game]))

    def _items_breached(self, breach: Breach) -> set[str]:
        """A numbered check's fault is also a decision's, if it is on a line about an item that relies on that check."""
        items, check = self._items[breach.problem.requirement], breach.problem.check
        return items if check is None else items & {f"{FORMAT}.{check}", *breach.about}


def _add_evidence(survey: Survey, reading: Reading) -> None:
    for item, count in reading.shown.items():
        survey.shown[item].add_file(count)
    survey.totals.update(reading.counts, games=len(reading.games))
    survey.unjudged.update((each.what, each.why, each.card) for each in reading.unjudged)
    for game in reading.games:
        survey.waivers[frozenset(game.state.waived)] += 1
        survey.totals.update(
            lines=game.lines,
            unknown_causes=game.unknown_causes,
            lines_in_gaps=game.lines_in_gaps,
            unsure_lines=game.unknown_causes + game.lines_in_gaps - game.unknown_causes_in_gaps,
        )
