"""Did a source add what it could make? `possible_abilities` says what it could have done, and `judge_mana` compares."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from .. import record as r
from .. import wording
from ..abilities import UNKNOWN, Ability, Effect
from ..exemptions import exemption
from ..rules import Fault
from .decision import DecisionState
from .general import MissingLine, OtherAbility, has_replacement, mana_is_waived, why_lines_may_be_missing
from .unjudged import Reason, Why
from .windows import Window


class Possible(NamedTuple):
    """A writer may give a whole card's text, so the record has only to fit one of these."""

    abilities: Sequence[Ability] = (UNKNOWN,)
    unknown: Reason | None = None  # why one of them could be anything


def possible_abilities(state: DecisionState, window: Window) -> Possible:
    if window.kind == "spell":
        return Possible()
    if window.item.sort != "ability":
        return Possible([Ability(effect=effect) for effect in window.face.adds] if window.face else (UNKNOWN,))
    own = _mana_abilities(window) if window.kind == "mana ability" else _stack_abilities(window)
    is_known = window.card is not None and window.card.is_complete
    # Under the card's printed text may be an ability that another card gave it.
    for influence, reason, _ in state.other_cards.in_force(window.affected, "mana-ability", "ability"):
        if not influence.outputs and (influence.does == "mana-ability" or window.kind != "mana ability"):
            return Possible(unknown=reason)
        if influence.outputs and window.kind == "mana ability" and (own or is_known):
            own = [*own, Ability(effect=Effect(could_add_mana=True, outputs=influence.outputs))]
    why: Why = "unknown-card" if window.source.sort == "card" and not is_known else "unknown-ability"
    return Possible(own) if own else Possible(unknown=Reason(why, window.source.name))


def _mana_abilities(window: Window) -> Sequence[Ability]:
    """Those in the text, or else the card's, on any face. With neither, the ability has the wrong kind."""
    text, card = window.text, window.card
    if text.for_mana:
        return text.for_mana
    if adding := [ability for ability in text.triggered if ability.effect.could_add_mana]:
        return adding
    if (
        card
        and card.is_complete
        and (effects := [each for face in card.faces for each in face.adds if not face.is_spell])
    ):
        return [Ability(effect=effect) for effect in effects]
    is_land = not isinstance(window.source.types, tuple) or "land" in window.source.types  # its type may be enough
    return (
        ()
        if text.mentions_mana or is_land
        else [each for each in (*text.activated, *text.triggered) if each != UNKNOWN]
    )


def _stack_abilities(window: Window) -> Sequence[Ability]:
    text = window.text
    listed = text.triggered if window.item.kind == "triggered" else text.activated
    if window.kind == "resolution":
        if window.effects_of(r.Add):  # so it is one of those that add mana
            listed = [ability for ability in listed if ability.effect.could_add_mana]
        elif not text.is_one_ability:
            return ()
    elif window.item.kind == "triggered" and not text.is_one_ability:  # a keyword may stand for a trigger
        return ()
    return [ability for ability in listed if not ability.is_mana_ability] or listed


def judge_mana(state: DecisionState, window: Window) -> Fault | None:
    effect, id = window.ability.effect, window.item.id
    if not effect.outputs:
        return None
    lines = window.effects_of(r.Add)
    fault: Fault | None = None
    for mana in _amounts_added(state, window):
        if not any(output.allows(mana) for output in effect.outputs) and not _is_explained(state, window, mana):
            message = f"{id} adds {wording.mana(mana)}, which its text does not allow"
            fault = OtherAbility(message, lines[-1].number) if mana else MissingLine(message)
    for line in lines if effect.adds_for == "you" and window.item.sort == "ability" else ():
        if line.statement.player != window.item.controller:
            controller = wording.quoted(window.item.controller)
            fault = Fault(f"{id} adds mana for its controller, {controller}, and not for another", line.number)
    return None if fault and _why_any_mana_will_do(state, window) else fault


def why_mana_is_not_judged(state: DecisionState, window: Window, possible: Possible) -> Reason | None:
    if reason := _why_any_mana_will_do(state, window) or why_lines_may_be_missing(window) or possible.unknown:
        return reason
    if any(ability.effect.could_add_mana and not ability.effect.outputs for ability in possible.abilities):
        return Reason("unknown-wording", window.source.name)
    return None


def _amounts_added(state: DecisionState, window: Window) -> list[list[r.ManaType]]:
    """For each player."""
    is_for_each = window.ability.effect.adds_for == "each"
    added: defaultdict[str, list[r.ManaType]] = defaultdict(
        list, {name: [] for name in state.game.player_names if is_for_each}
    )
    for line in window.effects_of(r.Add):
        added[line.statement.player] += line.statement.mana
    return list(added.values()) or [[]]


def _is_explained(state: DecisionState, window: Window, mana: Sequence[r.ManaType]) -> bool:
    outputs, lines = window.ability.effect.outputs or (), window.effects_of(r.Add)
    # Some writers give one ID to all that a source did at once, which a tap or a sacrifice would rule out.
    may_be_several = len(lines) > 1 and window.item.sort == "ability" and not window.payments
    if may_be_several and all(any(output.allows(line.statement.mana) for output in outputs) for line in lines):
        return True
    if window.kind == "mana ability":
        may_be_more = bool(state.other_cards.first(window.affected, "more-mana"))
    else:
        may_be_more = window.face is not None and "Arcane" in window.face.types  # by a card that is spliced onto it
    return may_be_more and any(output.allows_more(mana) for output in outputs)


def _why_any_mana_will_do(state: DecisionState, window: Window) -> Reason | None:
    if mana_is_waived(state):
        return Reason("waived")
    if has_replacement(window):
        return Reason("replacement")
    if other_add_may_be_its_own(window):
        return Reason("unknown-cause")
    # Some logs name only the source of mana, so a converter may credit it to the wrong ability of that source.
    if window.index.total_after(("added by", window.source.id), window.line) > len(window.effects_of(r.Add)):
        return Reason("same-source", window.source.name)
    return state.other_cards.first(window.affected, "other-mana")


@exemption
def other_add_may_be_its_own(window: Window) -> bool:
    """Mana that is added in the window `by ?`, or with a wrong cause, may be the ability's."""
    return window.index.total_after("added with no owner", window.line) > 0
