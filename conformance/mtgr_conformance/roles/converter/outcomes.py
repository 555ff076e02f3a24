"""An item's outcome as a results file keeps it, and in words."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ...corpus import Item
from ...private_paths import publishable
from ..tally import SavedOutcome, counted, without_empty

ROLE_NAME = "files"
JUDGED_SHARES = {f"{what} that the card rules could judge": what for what in ("casts", "mana abilities")}
WHICH_FILE = (
    "Files are numbered from 1, in the sorted order of their paths. "
    "To see their names, run it outside CI, or with --mtgr-publish-private."
)


class Place(NamedTuple):
    """Where a converter's file breaches a requirement."""

    file_number: int  # from 1, among the files in sorted order
    path: str
    line: int
    requirement: str
    message: str
    text: str
    requirement_text: str = ""


class Share(NamedTuple):
    name: str
    part: int
    total: int
    reasons: Sequence[Mapping[str, Any]] = ()  # for the rest, as schemas/results.json has them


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
        shares=[_share(share) for share in shares],
    )


def _share(share: Share) -> dict[str, object]:
    return {"name": share.name, "part": share.part, "total": share.total, **without_empty(reasons=share.reasons)}


def _place(place: Place, private: bool) -> dict[str, object]:
    public = {"file": f"file {place.file_number}", "line": place.line, "requirement": place.requirement}
    public |= without_empty(requirement_text=place.requirement_text)
    if not private:
        return public
    texts = {"file": place.path, "message": place.message, "text": place.text}
    return public | {name: publishable(text, 500) for name, text in texts.items()}


def in_words(place: Mapping[str, Any]) -> str:
    """Of a saved place."""
    line = f", line {place['line']}" if place["line"] else ""
    return f"{place['file']}{line}: {place.get('requirement_text', place['requirement'])}"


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
