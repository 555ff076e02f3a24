"""What all of a converter's files breach and show, added up."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from mtgr_reference import TEXT_ABOVE_TAGS, CardFacts, LimitError, limits

from ...corpus.catalogue import FORMAT, Requirement
from ...errors import FileError
from ...excerpts import clipped
from ...files import read_bytes
from . import untraced_mana
from .games import Breach, Reading, read_file
from .outcomes import Place

PLACES_KEPT = 5
NOT_CHECKED = "not-checked"

Progress = Callable[[float], None]  # is given the number of files done, and the fraction of the one in hand


@dataclass
class Occurrences:
    count: int = 0
    files: set[int] = field(default_factory=set)  # their numbers
    places: list[Place] = field(default_factory=list)  # the first few

    def add_file(self, number: int, count: int, places: Iterable[Place] = ()) -> None:
        self.count += count
        self.files.add(number)
        self.places = [*self.places, *places][:PLACES_KEPT]

    def and_then(self, other: "Occurrences") -> "Occurrences":
        return Occurrences(
            self.count + other.count, self.files | other.files, (self.places + other.places)[:PLACES_KEPT]
        )


@dataclass
class Survey:
    breached: defaultdict[str, Occurrences] = field(default_factory=lambda: defaultdict(Occurrences))  # by item
    levels_breached: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    shown: defaultdict[str, Occurrences] = field(default_factory=lambda: defaultdict(Occurrences))
    waivers: Counter[frozenset[str]] = field(default_factory=Counter)  # the checked games, by the families they waive
    refused: Occurrences = field(default_factory=Occurrences)  # files that cannot be opened, or are past a limit
    unread: Occurrences = field(default_factory=Occurrences)  # those, and games with a syntax fault
    untraced: Occurrences = field(default_factory=Occurrences)  # mana `by ?`, in the games where most is
    mana: Counter[str] = field(default_factory=Counter)  # as in `untraced_mana`, of all games
    is_untraced_a_habit: bool = False  # in any one game
    advice: dict[str, str] = field(default_factory=dict)  # on a breach, by item. It is published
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
                survey.refused.add_file(number, 1, [place])
                survey.unread.add_file(number, 1, [place])
            else:
                self._add_breaches(survey, number, name, reading)
                _add_evidence(survey, number, reading)
                _add_untraced_mana(survey, number, name, reading)
            progress(number)
        if survey.is_untraced_a_habit or untraced_mana.is_a_habit(survey.mana):
            for item in self._items[untraced_mana.REQUIREMENT] if survey.untraced.count else ():
                survey.breached[item] = survey.untraced.and_then(survey.breached[item])
                survey.levels_breached[item].add("decision")
                survey.advice[item] = untraced_mana.MESSAGE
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
                if breach.problem.message == TEXT_ABOVE_TAGS:
                    survey.advice[item] = TEXT_ABOVE_TAGS
        for item, breaches in by_item.items():
            survey.breached[item].add_file(number, len(breaches), places(breaches))
        if unread := reading.game_count - len(reading.games):
            survey.unread.add_file(
                number, unread, places([breach for breach in reading.breaches if breach.stops_its_game])
            )

    def _items_breached(self, breach: Breach) -> set[str]:
        """A numbered check's fault is also a decision's, if it is on a line about an item that relies on that check."""
        items, check = self._items[breach.problem.requirement], breach.problem.check
        return items if check is None else items & {f"{FORMAT}.{check}", *breach.about}


def _add_untraced_mana(survey: Survey, number: int, name: str, reading: Reading) -> None:
    for game in reading.games:
        survey.mana.update(game.mana)
        survey.is_untraced_a_habit |= untraced_mana.is_a_habit(game.mana)
        if untraced_mana.is_mostly_untraced(game.mana):
            place = Place(number, name, game.first_untraced, untraced_mana.REQUIREMENT, untraced_mana.MESSAGE, "")
            survey.untraced.add_file(number, game.mana["lines"], [place])


def _add_evidence(survey: Survey, number: int, reading: Reading) -> None:
    for item, count in reading.shown.items():
        survey.shown[item].add_file(number, count)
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
