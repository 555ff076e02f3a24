"""The `replay` capability: what each line did to pools, life and the accounts of spells and abilities."""

from typing import Any

from .decisions.windows import life_lost
from .state.game import Game
from .syntax import statements as s
from .syntax.statements import Line

Frame = dict[str, Any]

_RECORDED = {*s.NEW, s.Move, s.Choose, s.CostChange, s.Add, s.Pay, s.LoseMana, s.Life, s.Keyframe}


def spelled(letters: str) -> str:
    return "".join(f"{{{letter}}}" for letter in letters)


class FrameRecorder:
    """An observer that writes a frame for each line of the first game that changes something."""

    def __init__(self) -> None:
        self.frames: list[Frame] = []
        self._first_game: Game | None = None
        self._accounts: dict[str, dict[str, Any]] = {}

    def __call__(self, game: Game, line: Line[Any]) -> None:
        self._first_game = self._first_game or game
        if game is not self._first_game or type(line.statement) not in _RECORDED:
            return
        said = line.statement
        frame: Frame = {}
        names = game.player_names if isinstance(said, s.Keyframe) else (getattr(said, "player", ""),)
        if isinstance(said, (s.Add, s.Pay, s.LoseMana, s.Keyframe)):
            frame["pools"] = {name: _pool(game, name) for name in names}
        if isinstance(said, (s.Life, s.Keyframe)):
            frame["life"] = {name: game.players[name].life for name in names}
        if change := self._account_change(game, line):
            self._accounts[change[0]] = change[1]
            frame["objects"] = dict([change])
        if frame:
            self.frames.append({"line": line.number, **frame})

    def _account_change(self, game: Game, line: Line[Any]) -> tuple[str, dict[str, Any]] | None:
        said = line.statement
        if isinstance(said, s.NEW) or (isinstance(said, s.Move) and said.verb == "cast"):
            item = game.objects.get(said.id)
            account: dict[str, Any] = {"source": item.source} if item and item.source else {}
            if symbols := [" ".join(choice[1:]) for choice in (item.choices if item else ()) if choice[0] == "symbol"]:
                account["symbols"] = symbols
            return (said.id, account) if account or said.id in self._accounts else None
        if isinstance(said, s.Choose) and said.choice[0] == "symbol":
            return self._extended(said.id, "symbols", [" ".join(said.choice[1:])])
        if isinstance(said, s.CostChange):
            first = "costs" not in self._accounts.get(said.id, {})
            return self._extended(said.id, "costs", [said.old, said.new] if first else [said.new])
        form, id = line.cause or ("", "")
        if isinstance(said, s.Add) and form == "id":
            added = {"player": said.player, "mana": spelled(said.mana), "restriction": said.restriction}
            return self._extended(id, "added", [added])
        if isinstance(said, s.Pay) and form == "cost":
            return self._extended(id, "paid", spelled(said.mana))
        if isinstance(said, s.Life) and form == "cost":
            return self._extended(id, "life_paid", life_lost(said))
        return None

    def _extended(self, id: str, field: str, more: Any) -> tuple[str, dict[str, Any]]:
        account = self._accounts.get(id, {})
        return id, {**account, field: account[field] + more if field in account else more}


def _pool(game: Game, name: str) -> str:
    return "".join([f"{{{letter}}}" * count for letter, count in game.players[name].pool.items() if count])
