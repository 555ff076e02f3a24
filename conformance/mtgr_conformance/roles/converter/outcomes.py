"""An item's outcome as a results file keeps it, and in words."""

from collections.abc import Sequence
from typing import NamedTuple

from ...corpus import Item
from ...private_paths import publishable
from ..tally import SavedOutcome, counted, without_empty

ROLE_NAME = "files"


class Place(NamedTuple):
    """Where a converter's file breaches a requirement."""

    file_number: int  # from 1, among the files in sorted order
    path: str
    line: int
    requirement: str
    message: str
    text: str


class Share(NamedTuple):
    name: str
    part: int
    total: int


def item_outcome(
    item: Item,
    level: str,
    status: str,
    reason: str | None = None,
    *,
    count: int = 0,
    files: int = 0,
    places: Sequence[Place] = (),
    advice: str = "",
    shares: Sequence[Share] = (),
    private: bool = False,
) -> SavedOutcome:
    """A converter's files are people's games. Only `private` keeps their names and lines, and messages about them."""
    return without_empty(
        role=ROLE_NAME,
        case=item.id,
        item=item.id,
        level=level,
        status=status,
        reason=reason,
        count=count,
        files=files,
        places=[_place(place, private) for place in places],
        advice=publishable(advice, 500),
        shares=[share._asdict() for share in shares],
    )


def _place(place: Place, private: bool) -> dict[str, object]:
    public = {"file": f"file {place.file_number}", "line": place.line, "requirement": place.requirement}
    if not private:
        return public
    texts = {"file": place.path, "message": place.message, "text": place.text}
    return public | {name: publishable(text, 500) for name, text in texts.items()}


def finding(outcome: SavedOutcome) -> str:
    """What a converter's files showed of one item."""
    words = [outcome.get("reason", "shown").replace("-", " ")]
    if words == ["required"]:
        words = ["required, but not shown"]
    if "count" in outcome:
        words.append(counted(outcome["count"], "time"))
    if "files" in outcome:
        words.append(f"in {counted(outcome['files'], 'file')}")
    return " ".join(words) + (f": {outcome['advice']}" if "advice" in outcome else "")
