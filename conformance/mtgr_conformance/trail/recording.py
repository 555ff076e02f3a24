"""Builds trails from the reference's replay."""

from collections import Counter
from typing import Any

from mtgr_reference import GameState, play, spelling
from mtgr_reference import record as s
from mtgr_reference.record import Line

from .origins import UNKNOWN, TypePool

Event = dict[str, Any]
spelled = spelling.symbols


def game_trail(game: s.Game) -> dict[str, Any]:
    trail = _GameTrail(GameState(game))
    for trail.game, line, _ in play(game):
        trail.note(line)
    return {"players": list(trail.game.player_names), "turns": trail.turns}


def _form(line: Line[Any]) -> tuple[str, Any]:
    if isinstance(line.cause, (s.ObjectCause, s.CostCause)):
        return "id" if isinstance(line.cause, s.ObjectCause) else "cost", line.cause.id
    return "", ""


class _Account:
    """What one ability or one cast has done so far. Its first events share these lists, so show later lines too."""

    def __init__(self) -> None:
        self.costs: list[str] = []  # other than mana
        self.effects: list[str] = []
        self.announcements: list[str] = []
        self.cost_changes: list[dict[str, str]] = []
        self.made: Event | None = None
        self.paid: Event | None = None


class _GameTrail:
    def __init__(self, game: GameState) -> None:
        self.game = game
        self.turns: list[dict[str, Any]] = []
        self._turn: dict[str, Any] = {"turn": 0, "player": None, "events": []}
        self._step = "pregame"
        self._accounts: dict[str, _Account] = {}
        self._pools: dict[tuple[str, str], TypePool] = {}
        self._source_names: dict[str, str] = {}

    def note(self, line: Line[Any]) -> None:
        said = line.statement
        form, cause = _form(line)
        if isinstance(said, s.Turn):
            self._turn = {"turn": said.number, "player": said.player, "events": []}
        elif isinstance(said, s.Step):
            self._step, self._accounts, self._pools = said.step, {}, self._pools if self._is_reliable() else {}
            self._source_names = {}
        elif isinstance(said, s.Keyframe):
            self._pools = {}
        elif isinstance(said, s.NewAbility) and said.kind == "mana":
            self._made(line, said.id, said.controller, None)
        elif isinstance(said, s.Add):
            self._note_add(line, cause if form == "id" else None)
        elif isinstance(said, s.Pay):
            event = self._paid(line, cause if form == "cost" else None, said.player)
            event["mana"] += spelled(said.mana)
            event["from"] += self._take(said)
        elif isinstance(said, s.LoseMana):
            lost = {"mana": spelled(said.mana), "from": self._take(said), "cause": self._cause(line)}
            self._event("lost", line, said.player, lost)
        else:
            self._note_account(line, form, cause)

    def _note_account(self, line: Line[Any], form: str, cause: Any) -> None:
        said = line.statement
        if isinstance(said, s.Cast):
            self._accounts.pop(said.object.id, None)
        elif isinstance(said, s.Choose) and isinstance(said.choice, s.SymbolChoice):
            self._paid(line, said.object.id, None)["announcements"].append(
                spelling.choice(said.choice).removeprefix("symbol ")
            )
        elif isinstance(said, s.Cost):
            change = {"old": spelled(said.old), "new": spelled(said.new), "by": self._cause(line)}
            self._paid(line, said.object.id, None)["cost_changes"].append(change)
        elif form == "cost":
            self._account(cause).costs.append(self._describe(line))
        elif form == "id" and cause in self.game.objects and self.game.objects[cause].kind == "mana":
            self._account(cause).effects.append(self._describe(line))

    def _note_add(self, line: Line[s.Add], id: Any | None) -> None:
        player, mana, given = line.statement.player, line.statement.mana, line.statement.restriction
        restriction = given.text if isinstance(given, s.Restriction) else "?" if given else None
        event = self._made(line, id, player, restriction)
        event["mana"] += spelled(mana)
        for letter, count in Counter(mana).items():
            self._pool(player, letter).add(event["source"], count)

    def _made(self, line: Line[Any], id: Any | None, player: str, restriction: str | None) -> Event:
        account = self._account(id)
        event = account.made
        if event and not event["mana"]:
            event.update(player=player, restriction=restriction)
        elif not event or (event["player"], event["restriction"]) != (player, restriction):
            source = self._source(id) if id else UNKNOWN
            made = {"source": source, "by": id, "mana": "", "restriction": restriction}
            lists = _Account() if event else account
            event = self._event("made", line, player, {**made, "costs": lists.costs, "effects": lists.effects})
        account.made = event
        return event

    def _paid(self, line: Line[Any], id: Any | None, player: str | None) -> Event:
        account = self._account(id)
        event = account.paid
        if event and player and not event["mana"]:
            event.update(player=player, line=line.number)  # announced earlier, but paid here
        elif not event or player not in (None, event["player"]):
            item = self.game.objects.get(id)
            paid = {"for": self._label(id) if id else "something unknown", "mana": "", "from": []}
            lists = _Account() if event else account
            shared = {"announcements": lists.announcements, "cost_changes": lists.cost_changes, "costs": lists.costs}
            event = self._event("paid", line, player or (item.controller if item else "?"), {**paid, **shared})
        account.paid = event
        return event

    def _event(self, kind: str, line: Line[Any], player: str, fields: Event) -> Event:
        if not self._turn["events"]:
            self.turns.append(self._turn)
        event = {"event": kind, "line": line.number, "step": self._step, "player": player, **fields}
        self._turn["events"].append(event)
        return event

    def _account(self, id: Any | None) -> _Account:
        return self._accounts.setdefault(id, _Account()) if id else _Account()

    def _is_reliable(self) -> bool:
        return not self.game.in_gap and "mana" not in self.game.waived

    def _pool(self, player: str, letter: str) -> TypePool:
        return self._pools.setdefault((player, letter), TypePool(letter))

    def _take(self, said: s.Pay | s.LoseMana) -> list[dict[str, Any]]:
        return [
            portion
            for letter, count in Counter(said.mana).items()
            for portion in self._pool(said.player, letter).take(count, not self._is_reliable())
        ]

    def _source(self, id: Any) -> str:
        """CR 106.3: the source of an ability's mana is the ability's source."""
        item = self.game.objects.get(id)
        source = item.source if item and item.source else id
        # One that is renamed within a step keeps its first name, or the pool would take it for two sources.
        return self._source_names.setdefault(source, self._name(source))

    def _name(self, id: Any) -> str:
        item = self.game.objects.get(id)
        return f"{item.name} {id}" if item and item.name else id

    def _label(self, id: Any) -> str:
        item = self.game.objects.get(id)
        return f"{item.sort} {id} of {self._name(item.source)}" if item and item.source else self._name(id)

    def _cause(self, line: Line[Any]) -> str:
        form, value = _form(line)
        return self._label(value) if form == "id" else spelling.cause(line.cause) if line.cause else "?"

    def _describe(self, line: Line[Any]) -> str:
        said = line.statement
        if isinstance(said, s.Life):
            return f"{said.player} life {said.old} -> {said.new}"
        if isinstance(said, s.Damage):
            target = said.to.player if isinstance(said.to, s.PlayerTarget) else self._name(said.to.object.id)
            return f"{said.amount} damage to {target}{' (prevented)' * said.prevented}"
        if isinstance(said, s.Tap | s.Untap):
            return f"{type(said).__name__.lower()} {self._name(said.object.id)}"
        if isinstance(said, s.Move):
            return (
                f"{said.as_} {self._name(said.object.id)}"
                if said.as_
                else f"{self._name(said.object.id)} to {said.to.name}"
            )
        return spelling.statement(said)[:80]
