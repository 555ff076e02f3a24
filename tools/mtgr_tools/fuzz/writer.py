"""Plays a scenario out, in the order that the rules give."""

from dataclasses import dataclass
from functools import cached_property

from mtgr_conformance.roles.viewer.frames import Frame
from mtgr_tools.faults import Game
from mtgr_tools.records import PLAYERS, mid_game_record

from .cards import PLAIN_CREATURE, WILD_GROWTH, WILD_GROWTH_TEXT, Action, Source, facts_of
from .mana import LIFE, LIFE_PER_SYMBOL, spelled
from .scenarios import STEPS, Activation, Float, Payment, Play, Scenario
from .table import Piece, Table, Use, turn_start

FIRST_TURN = 7
USUAL_LIFE = 20


@dataclass(frozen=True)
class WrittenGame:
    text: str
    frames: list[Frame]  # what a replay must show
    explains: frozenset[str]  # the kinds of thing, such as costs, that its cards are able to change

    @cached_property
    def game(self) -> Game:
        return Game(self.text)


def write_game(scenario: Scenario) -> WrittenGame:
    # Cards take the first IDs, and nobody may die, so a rehearsal counts the cards and the life that it needs.
    rehearsal = _Writer(scenario, Table(dict.fromkeys(PLAYERS, 0))).run()
    life = {player: max(USUAL_LIFE, 1 - change) for player, change in rehearsal.lowest_life.items()}
    table = _Writer(scenario, Table(life, rehearsal.opening_entries)).run()
    preamble = mid_game_record(table.opening_cards, []).partition("0:00 turn ")[0]
    lines = turn_start(FIRST_TURN, scenario.active, life, table.opening_entries) + table.lines
    frames = [{"line": n, **line.frame} for n, line in enumerate(lines, preamble.count("\n") + 1) if line.frame]
    explains = frozenset(kind for piece in table.pieces for kind in facts_of(piece.name).explains)
    return WrittenGame(preamble + "".join(line.text for line in lines) + "*\n", frames, explains)


def _opponent(player: str) -> str:
    return PLAYERS[1 - PLAYERS.index(player)]


class _Writer:
    def __init__(self, scenario: Scenario, table: Table) -> None:
        self._scenario = scenario
        self._table = table
        self._active = self._holder = scenario.active
        self._stack: list[Use] = []
        self._taxes = {card: table.deal(card, PLAYERS[1]) for card in scenario.taxes}

    def run(self) -> Table:
        last = max(STEPS.index(step) for step, _ in self._scenario.plays)
        for step in STEPS[: last + 1]:
            if step == "upkeep":
                self._next_turn()
            self._step(step)
            self._give_priority(self._active)
            for play in (play for when, play in self._scenario.plays if when == step):
                self._wait_for(play.player)
                if isinstance(play, Float):
                    self._activate(play.player, play.activation)
                else:
                    self._play(play)
            self._both_pass()
            self._table.empty_pools()
        # One more step closes every window. An `incomplete` line would waive the lines that are missing from them.
        self._step({"end": "cleanup", "upkeep": "draw"}.get(STEPS[last]) or STEPS[last + 1])
        self._table.write('incomplete "the record stops here"')
        return self._table

    def _step(self, name: str) -> None:
        self._table.write(name, depth=1)

    def _next_turn(self) -> None:
        table = self._table
        self._step("cleanup")
        for piece in table.pieces:
            if any(piece.pump):
                table.set_pump(piece, (0, 0), "rule:duration")
        self._active = _opponent(self._active)
        table.turn(FIRST_TURN + 1, self._active)
        self._step("untap")
        for piece in table.pieces:
            if piece.tapped and piece.owner == self._active:
                table.set_tapped(piece, False, "rule:untap")

    def _give_priority(self, player: str) -> None:
        self._holder = player
        if self._scenario.shows_priority:
            self._table.write(f"{player} priority")
            if self._stack:
                self._table.snapshot(self._stack)

    def _pass(self) -> None:
        if self._scenario.shows_priority:
            self._table.write(f"{self._holder} pass")

    def _wait_for(self, player: str) -> None:
        if self._holder != player:
            self._pass()
            self._give_priority(player)

    def _both_pass(self) -> None:
        self._wait_for(_opponent(self._holder))
        self._pass()

    def _play(self, play: Play) -> None:
        table, action, player = self._table, play.action, play.player
        self._supply_early(player, play.payment)
        self._wait_for(player)
        piece = affected = table.deal(action.card, player, play.zone if action.is_spell() else "battlefield")
        if action.is_spell():
            use = table.cast(piece)
        else:
            use = table.new_ability("activated", piece, None if play.hides_text else action.text)
        if action.damage:
            use.target = _opponent(player)
        elif action.pump and action.is_spell():
            affected = table.deal(PLAIN_CREATURE, player if action.pump[1] > 0 else _opponent(player))
            use.target = str(affected)
        self._propose(use, play.payment)
        self._pay(use, play.payment)
        if action.outlast:
            table.set_tapped(piece, True, use.as_cost)
        self._stack.append(use)
        self._give_priority(player)
        if play.response:
            self._play(play.response)
        self._both_pass()
        self._resolve(use, action, piece, affected)
        self._stack.pop()
        if action.adds_on_entering:
            self._trigger(piece, action.adds_on_entering)
        self._give_priority(self._active)

    def _trigger(self, piece: Piece, mana: str) -> None:
        """It adds mana, but is no mana ability (CR 605.5a)."""
        use = self._table.new_ability("triggered", piece, f"When this creature enters, add {spelled(mana)}.")
        self._stack.append(use)
        self._give_priority(self._active)
        self._both_pass()
        self._table.write(f"{use.id} resolve")
        self._table.add(use, mana)
        self._table.write(f"{use.id} cease", "rule:resolve")
        self._stack.pop()

    def _resolve(self, use: Use, action: Action, piece: Piece, affected: Piece) -> None:
        table = self._table
        table.write(f"{use.subject} resolve")
        if action.adds:
            table.add(use, action.adds)
        if action.damage:
            table.damage(use, piece, _opponent(use.player), action.damage)
        if action.pump:
            table.set_pump(affected, action.pump, use.id)
        if action.outlast:
            old_pt = piece.pt
            table.add_counters(piece, "+1/+1", 1, use.id)
            table.write(f"{piece} pt {old_pt} -> {piece.pt}", use.id)
        if action.is_spell():
            table.move(piece, "battlefield" if action.is_permanent_spell else "graveyard", "rule:resolve")
        else:
            table.write(f"{use.id} cease", "rule:resolve")
        if action.loyalty:
            loyalty = action.loyalty - 2 * _life_symbols(use)  # compleated (CR 702.150)
            table.add_counters(piece, "loyalty", loyalty, use.id)
        if action.pump and int(affected.pt.partition("/")[2]) <= 0:
            table.move(affected, "graveyard", "rule:sba")

    def _activate(self, player: str, activation: Activation) -> None:
        table, source = self._table, activation.source
        self._supply_early(player, activation.payment)
        piece = table.deal(source.card, player, source.zone, charge=2 if source.other_cost == "counter" else 0)
        use = table.new_ability("mana", piece, None if activation.hides_text else source.text)
        self._propose(use, activation.payment)
        if source.taps and activation.payment.mana_last:
            table.set_tapped(piece, True, use.as_cost)
        self._pay(use, activation.payment)
        if source.taps and not piece.tapped:
            table.set_tapped(piece, True, use.as_cost)
        self._pay_other_cost(use, source, piece)
        if source.life:
            table.pay_life(use, source.life)
        if source.goes_to:
            table.move(piece, source.goes_to, use.as_cost, "as sacrifice" if source.goes_to == "graveyard" else "")
        table.add(use, activation.mana, source.only_for and f"{source.only_for.lower()} spells only")
        if source.damage:
            table.damage(use, piece, player, source.damage)
        if source.gain:
            table.change_life(use, player, source.gain, use.id)
        if activation.wild_growth:
            trigger = table.new_ability("mana", table.deal(WILD_GROWTH, player, attached=piece.id), WILD_GROWTH_TEXT)
            table.add(trigger, "G")

    def _pay_other_cost(self, use: Use, source: Source, piece: Piece) -> None:
        table = self._table
        if source.other_cost == "tap":
            table.set_tapped(table.deal(PLAIN_CREATURE, use.player), True, use.as_cost)
        elif source.other_cost == "discard":
            table.move(table.deal(PLAIN_CREATURE, use.player, "hand"), "graveyard", use.as_cost, "as discard")
        elif source.other_cost == "counter":
            table.add_counters(piece, "charge", -1, use.as_cost)

    def _supply_early(self, player: str, payment: Payment) -> None:
        for supply in payment.supplies[: payment.early]:
            if isinstance(supply, Play):
                self._play(supply)
            else:
                self._wait_for(player)
                self._activate(player, supply)

    def _propose(self, use: Use, payment: Payment) -> None:
        """CR 601.2b-g."""
        use.announcements = payment.announcements
        self._table.announce(use)
        if use.target:
            self._table.write(f"{use.subject} target {use.target}")
        use.costs = [payment.announced_cost] if payment.taxes else []
        for card, tax in payment.taxes:
            self._table.raise_cost(use, tax, self._taxes[card])
        for supply in payment.supplies[payment.early :]:
            assert isinstance(supply, Activation)
            self._activate(use.player, supply)

    def _pay(self, use: Use, payment: Payment) -> None:
        """CR 601.2h, which allows any order."""
        life = [LIFE_PER_SYMBOL] * _life_symbols(use)
        mana = list(payment.mana)
        if not payment.itemised:
            life = [sum(life)] if life else []
            mana = [payment.mana] if mana else []
        parts: list[int | str] = [*life, *mana] if payment.mana_last else [*mana, *life]
        for part in parts:
            if isinstance(part, int):
                self._table.pay_life(use, part)
            else:
                self._table.pay(use, part)


def _life_symbols(use: Use) -> int:
    return sum(announcement.payment == LIFE for announcement in use.announcements)
