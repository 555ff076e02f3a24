# Each fault is the reference with one piece of text replaced. The corpus must catch them all.
#
# These exemptions are left out, as only an undecided file can show them:
# - an `add` with a `replacement` may have any cause, come after its ability's window, lack a restriction, or follow
#   the emptying of the pools;
# - mana that outlasts a step may be lost and then added again;
# - a reversed spell or ability need not have all its lines;
# - a symbol may be chosen on resolution, for an attack tax or for a cost reduction;
# - a symbol may be chosen before its card is cast, with a `priority`, `pass`, step or `special` line between;
# - the mana paid may differ in colour from the mana announced, and life may make up for mana;
# - damage may have no life line, and a mana ability may have a `cease` line.
# And these, as no true record of a game with known cards shows them:
# - a fused cast, or one with `choose mode`, is not plain (no card known to have a hybrid or Phyrexian cost has fuse,
#   or a mode that adds to its cost);
# - an object with no announcements may have a `target` or `cost` line after its life payment.
exemption removed:
# Windows
- name: another ability's first line closes a window
  file: decisions/ledger.py
  replace: |2-
        s.Countered,
        *_CUTS
  with: |2-
        s.Countered,
        s.NewAbility,
        *_CUTS
- name: a second cast starts with the first one's payment
  file: decisions/ledger.py
  replace: self.windowed.add(id)
  with: |-
    self.windowed.add(id)
            window.mana_paid = getattr(window.item, "window", window).mana_paid
            window.item.window = window
- name: a second cast starts with the first one's announcements
  file: decisions/ledger.py
  replace: self.windowed.add(id)
  with: |-
    self.windowed.add(id)
            window.announcements = getattr(window.item, "window", window).announcements
            window.item.window = window
- name: mana paid before a window counts towards it
  file: decisions/ledger.py
  replace: self._payments.append(line)
  with: |-
    self._payments.append(line)
            if isinstance(line.statement, s.Pay) and (item := self.cause_object(line, "cost")):
                if item.id in self.windows:
                    self.windows[item.id].mana_paid += vars(item).pop("paid_outside", 0)
                else:
                    item.paid_outside = len(line.statement.mana)
# An ability's text and activation cost
- name: a text of several lines is interpreted
  file: decisions/texts.py
  replace: ' or "\n" in text:'
  with: ':'
- name: an unknown text is taken to cost nothing
  file: decisions/texts.py
  replace: return AbilityText()
  with: return AbilityText(None if text else _activation_cost(""))
- name: a colon inside quotation marks ends a cost
  file: decisions/texts.py
  replace: unquoted.partition(":")
  with: text.partition(":")
- name: a cost runs to the last colon
  file: decisions/texts.py
  replace: unquoted.partition(":")
  with: unquoted.rpartition(":")
- name: a cost includes the words before a parenthesis
  file: decisions/texts.py
  replace: before.rpartition("(")[2]
  with: before
- name: a text with no colon has a cost
  file: decisions/texts.py
  replace: bool(colon) and not
  with: not
- name: a cost with X is judged
  file: decisions/texts.py
  replace: \bX\b|
  with: ''
- name: an ability with `choose cost` keeps its activation cost
  file: decisions/ledger.py
  replace: keyword == "cost" or
  with: (keyword == "cost" and not window.is_ability) or
- name: an ability of the kind triggered has an activation cost
  file: decisions/ledger.py
  replace: 'line.statement.kind != "triggered" and '
  with: ''
- name: a text that starts with When has an activation cost
  file: decisions/texts.py
  replace: When|Whenever|At
  with: Whenever|At
- name: a text that starts with Whenever has an activation cost
  file: decisions/texts.py
  replace: When|Whenever|At
  with: When|At
- name: a text that starts with At has an activation cost
  file: decisions/texts.py
  replace: When|Whenever|At
  with: When|Whenever
# Plain casts
- name: a cast from another zone than the hand is plain
  file: decisions/ledger.py
  replace: 'move.origin == "hand" and '
  with: ''
- name: a cast with a cause is plain
  file: decisions/ledger.py
  replace: ' and not line.cause and not card.fused'
  with: ' and not card.fused'
- name: a cast with `choose cost` is plain
  file: decisions/ledger.py
  replace: keyword == "cost" or
  with: (keyword == "cost" and window.is_ability) or
- name: a cast with `choose x` is plain, and X counts as 0
  file: decisions/ledger.py
  replace: window.set_cost(None)
  with: window.set_cost(mana_cost(window.mana_cost.text.replace("{X}", "")) if keyword == "x" and window.mana_cost else None)
- name: every face has the front face's cost
  file: decisions/ledger.py
  replace: card.face or card.faces()[0]
  with: card.faces()[0]
- name: a card whose cost is unknown has no split symbols
  file: decisions/ledger.py
  replace: mana_cost(printed) if printed else None
  with: mana_cost(printed or "")
# Payments that fall short
- name: taps do not make up for mana (convoke, improvise)
  file: decisions/payments.py
  replace: 'if isinstance(said, s.Tap):'
  with: 'if False:'
- name: a tap beyond the source's own does not make up for mana
  file: decisions/payments.py
  replace: cost.taps_source and said.id == window.item.source
  with: cost.taps_source
- name: moves do not make up for mana (delve)
  file: decisions/payments.py
  replace: 'elif isinstance(said, s.Move) and not (cost and cost.moves_cards):'
  with: 'elif False:'
# Unknown causes and restrictions
- name: '`by ?` does not pay a part of a mana ability''s cost'
  file: decisions/payments.py
  replace: line.cause == UNKNOWN and is_part
  with: False and is_part
- name: '`by ?` does not pay a mana ability''s life'
  file: decisions/payments.py
  replace: life_possibly_paid(window) < cost.life
  with: window.life_paid < cost.life
- name: '`by ?` may not add mana'
  file: decisions/d0006_mana.py
  replace: |-
    line.cause == UNKNOWN
            or _is
  with: _is
- name: '`by ?` may not pay mana'
  file: decisions/d0006_mana.py
  replace: 'line.cause != UNKNOWN and '
  with: ''
- name: '`pay by ?` does not count towards a total'
  file: decisions/payments.py
  replace: ' or unattributed >= shortfall'
  with: ''
- name: '`pay by ?` always counts towards a total'
  file: decisions/payments.py
  replace: paid = window.mana_paid
  with: paid = window.mana_paid + sum(len(getattr(line.statement, "mana", "")) for line in window.unattributed)
- name: a tap or move `by ?` does not make up for mana
  file: decisions/payments.py
  replace: (*window.payments, *window.unattributed)
  with: window.payments
- name: '`by ?` is not a mana ability''s damage'
  file: decisions/ledger.py
  replace: line.cause == UNKNOWN or misattributes
  with: misattributes
- name: '`by ?` may not take the life after a mana ability''s damage'
  file: decisions/d0006_mana.py
  replace: (before.cause, UNKNOWN)
  with: (before.cause,)
- name: '`by ?` may not lose mana'
  file: decisions/d0006_mana.py
  replace: (EMPTY_POOL, UNKNOWN)
  with: (EMPTY_POOL,)
- name: '`by ?` does not pay for Phyrexian symbols'
  file: decisions/d0033_split_symbols.py
  replace: life_possibly_paid(window) >=
  with: window.life_paid >=
- name: '`restriction ?` is no restriction'
  file: decisions/d0006_mana.py
  replace: line.statement.restriction is not None
  with: line.statement.restriction not in (None, "?")
# Lines that may be missing
- name: the game's end excuses no missing line
  file: decisions/ledger.py
  replace: isinstance(line.statement, _CUTS_WINDOWS_SHORT)
  with: isinstance(line.statement, s.Incomplete)
- name: '`incomplete` excuses no missing line'
  file: decisions/ledger.py
  replace: isinstance(line.statement, _CUTS_WINDOWS_SHORT)
  with: isinstance(line.statement, s.Ending)
- name: a `replacement` excuses no missing line
  file: decisions/ledger.py
  replace: self._last_replacement >= window.line
  with: 'False'
- name: decisions are judged in a gap
  file: checker.py
  replace: above_core and not game.incomplete
  with: above_core
- name: a window cut short still needs a mana ability's costs
  file: decisions/d0006_mana.py
  replace: not window.cut_short and "mana"
  with: '"mana"'
- name: a window cut short still needs all its mana
  file: decisions/payments.py
  replace: 'window.cut_short or '
  with: ''
- name: a window cut short still needs its damage
  file: decisions/d0006_mana.py
  replace: 'None if window.cut_short else '
  with: ''
- name: a window cut short still needs all its announcements
  file: decisions/d0033_split_symbols.py
  replace: not stray and _may_lack_lines(ledger, window)
  with: not stray and "costs" in ledger.game.waived
- name: a window cut short still needs its Phyrexian life
  file: decisions/d0033_split_symbols.py
  replace: _may_lack_lines(ledger, window) or
  with: '"costs" in ledger.game.waived or'
- name: a window cut short still needs an announcement
  file: decisions/d0033_split_symbols.py
  replace: not _may_lack_lines(ledger, window)
  with: not ("costs" in ledger.game.waived)
# Decision 0006, row by row
- name: '1: an ability that adds mana and does more is a mana ability'
  file: decisions/texts.py
  replace: _ONE_ADD.fullmatch(
  with: _ONE_ADD.match(
- name: '1: an ability whose text has "target" is a mana ability'
  file: decisions/texts.py
  replace: target|mill|library|draw
  with: mill|library|draw
- name: '1: an ability whose text has "mill" is a mana ability'
  file: decisions/texts.py
  replace: target|mill|library|draw
  with: target|library|draw
- name: '1: an ability whose text has "library" is a mana ability'
  file: decisions/texts.py
  replace: target|mill|library|draw
  with: target|mill|draw
- name: '1: a loyalty ability that adds mana is a mana ability'
  file: decisions/d0006_mana.py
  replace: if line.statement.kind == "activated" and
  with: 'if line.statement.kind == "loyalty" and ": Add " in (line.statement.text or "") or line.statement.kind == "activated" and'
- name: '1: a rider may not act after its mana ability''s window'
  file: decisions/d0006_mana.py
  replace: 'if isinstance(line.statement, (s.Add, s.Damage)):'
  with: 'if True:'
- name: '2: `mana` does not waive a mana ability''s costs'
  file: decisions/d0006_mana.py
  replace: ' and "mana" not in ledger.game.waived:'
  with: ':'
- name: '2: a cost of {0} needs a pay line'
  file: decisions/payments.py
  replace: return bool(announced)
  with: return bool(announced) or not cost.mana.split
- name: '2: a cost announced as life needs a pay line'
  file: decisions/payments.py
  replace: return bool(announced)
  with: return bool(announced or cost.mana.split)
- name: '2: a cost with a `cost` line needs a pay line'
  file: decisions/payments.py
  replace: 'if window.cost_lines:'
  with: 'if False:'
- name: '3: a resolving spell may not add mana'
  file: decisions/d0006_mana.py
  replace: cause.kind == "mana" or cause.resolving or cause.sort in ("effect", "emblem")
  with: cause.kind == "mana" or (cause.resolving and cause.sort == "ability") or cause.sort in ("effect", "emblem")
- name: '3: a resolving ability may not add mana'
  file: decisions/d0006_mana.py
  replace: cause.kind == "mana" or cause.resolving or cause.sort in ("effect", "emblem")
  with: cause.kind == "mana" or (cause.resolving and cause.sort != "ability") or cause.sort in ("effect", "emblem")
- name: '3: an effect may not add mana'
  file: decisions/d0006_mana.py
  replace: ("effect", "emblem")
  with: ("emblem",)
- name: '3: an emblem may not add mana'
  file: decisions/d0006_mana.py
  replace: ("effect", "emblem")
  with: ("effect",)
- name: '3: a spell that has resolved to the graveyard may not add mana'
  file: state/changes.py
  replace: in ("graveyard", "exile")
  with: == "exile"
- name: '3: a spell that has resolved to exile may not add mana'
  file: state/changes.py
  replace: in ("graveyard", "exile")
  with: == "graveyard"
- name: '4: `mana` does not waive the total'
  file: decisions/d0006_mana.py
  replace: '"mana" in ledger.game.waived or "costs" in ledger.game.waived'
  with: '"costs" in ledger.game.waived'
- name: '4: `costs` does not waive the total'
  file: decisions/d0006_mana.py
  replace: '"mana" in ledger.game.waived or "costs" in ledger.game.waived'
  with: '"mana" in ledger.game.waived'
- name: '4: the total is the first `cost` line''s'
  file: decisions/d0006_mana.py
  replace: window.cost_lines[-1]
  with: window.cost_lines[0]
- name: '4: the activation cost is the total despite a `cost` line'
  file: decisions/d0006_mana.py
  replace: 'if window.cost_lines:'
  with: 'if window.cost_lines and not window.activation:'
- name: '5: a permanent''s own damage is a mana ability''s that names none'
  file: decisions/ledger.py
  replace: ' and window.text.deals_damage:'
  with: ':'
- name: '5: a permanent''s own damage is a mana ability''s after its window'
  file: decisions/ledger.py
  replace: self.windows, self.latest_of_source, self._payments,
  with: self.windows, _, self._payments,
- name: '5: life lost after prevented damage is that damage''s'
  file: decisions/d0006_mana.py
  replace: ' or damage.prevented'
  with: ''
- name: '5: life lost after damage to something else is that damage''s'
  file: decisions/d0006_mana.py
  replace: ' or damage.target != f''"{line.statement.player}"'''
  with: ''
- name: '5: life gained after damage is that damage''s'
  file: decisions/d0006_mana.py
  replace: ' or not life_lost(line.statement):'
  with: ':'
- name: '5: a text with "if" always deals its damage'
  file: decisions/texts.py
  replace: ' and not _CONDITION.search(text)'
  with: ''
- name: '5: `damage` does not waive a mana ability''s damage'
  file: decisions/d0006_mana.py
  replace: ' or "damage" in ledger.game.waived'
  with: ''
- name: '6: a resolving spell may not take mana'
  file: decisions/d0006_mana.py
  replace: (cause and cause.resolving)
  with: (cause and cause.resolving and cause.sort == "ability")
- name: '6: a resolving ability may not take mana'
  file: decisions/d0006_mana.py
  replace: (cause and cause.resolving)
  with: (cause and cause.resolving and cause.sort != "ability")
- name: '6: play may not go on after any loss of mana'
  file: decisions/ledger.py
  replace: 'if line.cause == EMPTY_POOL:'
  with: 'if True:'
- name: '6: play may not go on in the step after the pools empty'
  file: decisions/ledger.py
  replace: |-
    self.emptied = None
            self._lost_at
  with: self._lost_at
- name: '7: a restriction inside quotation marks counts'
  file: decisions/texts.py
  replace: _PARENTHESES.sub("", unquoted)
  with: _PARENTHESES.sub("", text)
- name: '7: a restriction inside parentheses counts'
  file: decisions/texts.py
  replace: _RESTRICTION.search(own_words)
  with: _RESTRICTION.search(unquoted)
# Decision 0033, row by row
- name: '1: `costs` does not waive too few announcements'
  file: decisions/d0033_split_symbols.py
  replace: not stray and _may_lack_lines(ledger, window)
  with: not stray and window.cut_short
- name: '2: `costs` does not waive the announced payments in the first cost'
  file: decisions/d0033_split_symbols.py
  replace: '"costs" in ledger.game.waived or window.impossible'
  with: window.impossible
- name: '2: `costs` does not waive the first cost''s value'
  file: decisions/d0033_split_symbols.py
  replace: '"costs" in ledger.game.waived or not _first'
  with: not _first
- name: '2: the first cost is compared by its spelling'
  file: decisions/d0033_split_symbols.py
  replace: amount_in(first.statement.old) == announced
  with: list(amount_in(first.statement.old).items()) == list(announced.items())
- name: '2: an announced {2} is not generic mana'
  file: decisions/symbols.py
  replace: return amount_in(part) <= amount_in(cost)
  with: return amount_in(part) <= amount_in(cost) and ("{2}" not in part or "{2}" in cost)
- name: '2: `mana` does not waive the announced cost'
  file: decisions/d0033_split_symbols.py
  replace: ("mana", "costs")
  with: ("costs",)
- name: '2: `costs` does not waive the announced cost'
  file: decisions/d0033_split_symbols.py
  replace: ("mana", "costs")
  with: ("mana",)
- name: '2: the announced cost is due despite a `cost` line'
  file: decisions/d0033_split_symbols.py
  replace: window.cost_lines or not ledger
  with: not ledger
- name: '3: `costs` does not waive Phyrexian life'
  file: decisions/d0033_split_symbols.py
  replace: _may_lack_lines(ledger, window) or
  with: window.cut_short or
- name: '3: Phyrexian life must be paid on one line'
  file: decisions/ledger.py
  replace: 'window.life_paid += '
  with: 'window.life_paid = '
- name: '3: other costs may take no more life'
  file: decisions/d0033_split_symbols.py
  replace: '>= window.announced_life'
  with: == window.announced_life
- name: '3: a payment with a `replacement` may not go below 0'
  file: decisions/d0033_split_symbols.py
  replace: ' or line.parsed.replacements'
  with: ''
- name: '3: a payment may not go to exactly 0'
  file: decisions/d0033_split_symbols.py
  replace: life.new >= 0
  with: life.new > 0
- name: '5: symbols are announced even when nothing is paid'
  file: decisions/d0033_split_symbols.py
  replace: window.payments and not window.announcements
  with: not window.announcements
- name: '5: `costs` does not waive the announcements'
  file: decisions/d0033_split_symbols.py
  replace: not _may_lack_lines(ledger, window)
  with: not window.cut_short
# The numbered checks: waivers
- name: '`Omits` waives nothing'
  file: syntax/tags.py
  replace: waived.update(families)
  with: waived.update(families if tag.name == "Partial" else ())
- name: '`Partial` waives nothing'
  file: syntax/tags.py
  replace: waived.update(families)
  with: waived.update(families if tag.name == "Omits" else ())
- name: '`mana` does not waive check 11 for pay and lose-mana'
  file: checks/events.py
  replace: '"mana" in game.waived or '
  with: ''
- name: '`mana` does not waive check 11 at a step'
  file: checks/events.py
  replace: game.pools_with_mana()
  with: '[name for name in game.player_names if any(game.players[name].pool.values())]'
- name: '`mana` does not waive pools in check 7'
  file: checks/comparisons.py
  replace: game.pools_with_mana()
  with: '[name for name in game.player_names if any(game.players[name].pool.values())]'
- name: '`library` does not waive check 13'
  file: checks/events.py
  replace: ' and "library" not in game.waived'
  with: ''
- name: '`library` does not waive libraries in check 7'
  file: checks/comparisons.py
  replace: '"library" in game.waived'
  with: 'False'
- name: '`effects` does not waive effects in check 7'
  file: checks/comparisons.py
  replace: '"effects" in game.waived'
  with: 'False'
# The numbered checks: gaps
- name: check 6 is made in a gap
  file: checks/comparisons.py
  replace: check=6, needs_full_record=True
  with: check=6
- name: check 7 is made in a gap
  file: checks/comparisons.py
  replace: check=7, needs_full_record=True
  with: check=7
- name: check 14 is made in a gap
  file: checks/comparisons.py
  replace: check=14, needs_full_record=True
  with: check=14
- name: check 8 is made in a gap
  file: checks/events.py
  replace: '@_replay_rule("resolves-from-top"'
  with: '@NUMBERED.rule("resolves-from-top"'
- name: check 9 is made in a gap
  file: checks/events.py
  replace: '@_replay_rule("moves-from-current-zone"'
  with: '@NUMBERED.rule("moves-from-current-zone"'
- name: check 10 of a player is made in a gap
  file: checks/events.py
  replace: '@_replay_rule("old-values-match", s.Life'
  with: '@NUMBERED.rule("old-values-match", s.Life'
- name: check 10 of an object is made in a gap
  file: checks/events.py
  replace: '@_replay_rule("old-values-match", *'
  with: '@NUMBERED.rule("old-values-match", *'
- name: check 10 of a cost is made in a gap
  file: checks/events.py
  replace: '@_replay_rule("cost-chain"'
  with: '@NUMBERED.rule("cost-chain"'
- name: check 11 of pay and lose-mana is made in a gap
  file: checks/events.py
  replace: '@_replay_rule("pool-holds-mana"'
  with: '@NUMBERED.rule("pool-holds-mana"'
- name: check 11 of a step is made in a gap
  file: checks/events.py
  replace: '@_replay_rule("pool-empty-at-step"'
  with: '@NUMBERED.rule("pool-empty-at-step"'
- name: check 12 is made in a gap
  file: checks/events.py
  replace: '@_replay_rule("tap-state"'
  with: '@NUMBERED.rule("tap-state"'
- name: check 13 is made in a gap
  file: checks/events.py
  replace: '@_replay_rule("draws-take-top-card"'
  with: '@NUMBERED.rule("draws-take-top-card"'
- name: check 19 is made in a gap
  file: checks/events.py
  replace: '@_replay_rule("library-depth"'
  with: '@NUMBERED.rule("library-depth"'
- name: a gap ends at the next turn line
  file: state/changes.py
  replace: line.statement.number, False
  with: |-
    line.statement.number, False
        game.incomplete = False
- name: turn numbers may not skip after a gap
  file: checks/sequence.py
  replace: ' and not game.may_skip_turns'
  with: ''
# The numbered checks: what always passes
- name: 'check 3: an entry may not name an ended ID'
  file: checks/references.py
  replace: ' and not isinstance(line.statement, _ENTRIES)'
  with: ''
- name: 'check 5: a cause may not have ended'
  file: checks/references.py
  replace: 'value not in game.objects:'
  with: '(value not in game.objects or not game.objects[value].live):'
- name: 'check 7: the first keyframe is compared'
  file: checks/comparisons.py
  replace: 'if not game.has_keyframe:'
  with: 'if False:'
- name: 'check 7: a keyframe must list abilities'
  file: state/game.py
  replace: 'elif item.sort != "ability":'
  with: 'else:'
- name: 'check 7: a keyframe must list every card outside the game'
  file: state/game.py
  replace: 'if item.companion:'
  with: 'if True:'
- name: 'check 8: only the top of the stack may be countered'
  file: checks/events.py
  replace: ' and not isinstance(line.statement, s.Countered)'
  with: ''
- name: 'check 10: an old pt of ? is compared'
  file: checks/events.py
  replace: not in (current, "?")
  with: not in (current, "?" if isinstance(change, s.TypesChange) else current)
- name: 'check 10: old types of ? are compared'
  file: checks/events.py
  replace: not in (current, "?")
  with: not in (current, "?" if isinstance(change, s.PtChange) else current)
- name: 'check 10: current types of ? are compared'
  file: checks/events.py
  replace: change.old if item.types == "?" else item.types
  with: item.types
- name: 'check 10: a chain of costs goes on into the next cast'
  file: state/changes.py
  replace: item.inherited_targets = [], None, False
  with: item.inherited_targets = [], item.cost, False
- name: 'check 16: an extension may not follow the ending'
  file: checks/sequence.py
  replace: ' and not isinstance(line.statement, s.Extension)'
  with: ''
- name: 'check 16: a record may not end with `incomplete`'
  file: checks/sequence.py
  replace: ' and not isinstance(game.previous.statement, s.Incomplete)'
  with: ''
- name: 'check 18: types of ? may not have a pt'
  file: checks/events.py
  replace: 'shown.types != "?" and '
  with: ''
- name: 'check 18: a hidden card on the battlefield needs types'
  file: checks/events.py
  replace: ' or (isinstance(said, s.NewCard) and said.sort == "hidden")'
  with: ''
replay mistake:
# Pools
- name: one pool for both players
  file: state/game.py
  replace: = defaultdict(Player)
  with: |-
    = defaultdict(Player)
            shared = self.players[self.player_names[0]].pool
            for name in self.player_names:
                self.players[name].pool = shared
                self.players[name].empty_pool = lambda: shared.update(dict.fromkeys(shared, 0))
- name: both players are shown with the first one's pool
  file: frames.py
  replace: game.players[name].pool
  with: game.players[game.player_names[0]].pool
- name: an add line adds one mana of each type that it names
  file: state/changes.py
  replace: |-
    for letter in line.statement.mana:
            pool[letter] += 1
  with: |-
    for letter in set(line.statement.mana):
            pool[letter] += 1
- name: a pool shows one mana of each type that it holds
  file: frames.py
  replace: '" * count for'
  with: '" for'
- name: colourless mana is left out of a pool
  file: frames.py
  replace: if count])
  with: if count and letter != "C"])
- name: a payment empties the pool of each type that it names
  file: state/changes.py
  replace: pool[letter] -= 1
  with: pool[letter] = 0
- name: spent mana is still shown in the pool
  file: frames.py
  replace: (s.Add, s.Pay, s.LoseMana, s.Keyframe)
  with: (s.Add, s.LoseMana, s.Keyframe)
- name: lost mana is still shown in the pool
  file: frames.py
  replace: (s.Add, s.Pay, s.LoseMana, s.Keyframe)
  with: (s.Add, s.Pay, s.Keyframe)
- name: lost mana stays in the pool
  file: state/changes.py
  replace: 's.LoseMana: _take_mana,'
  with: 's.LoseMana: lambda game, line: None,'
- name: a pool is still shown after a keyframe has emptied it
  file: frames.py
  replace: (s.Add, s.Pay, s.LoseMana, s.Keyframe)
  with: (s.Add, s.Pay, s.LoseMana)
- name: a pool goes below zero where mana is waived
  file: state/changes.py
  replace: 'if pool[letter]:'
  with: 'if True:'
# Where mana comes from
- name: restrictions are dropped
  file: frames.py
  replace: '"restriction": said.restriction'
  with: '"restriction": None'
- name: an unknown restriction is dropped
  file: frames.py
  replace: '"restriction": said.restriction'
  with: '"restriction": None if said.restriction == "?" else said.restriction'
- name: a restriction's text is lost
  file: frames.py
  replace: '"restriction": said.restriction'
  with: '"restriction": said.restriction and "?"'
- name: mana is credited to the permanent, not to its ability
  file: frames.py
  replace: self._extended(id, "added"
  with: self._extended(game.objects[id].source or id, "added"
- name: mana is credited to the newest object
  file: frames.py
  replace: self._extended(id, "added"
  with: self._extended(f"#{game.last_id}", "added"
- name: mana goes to its cause's controller
  file: frames.py
  replace: '"player": said.player'
  with: '"player": game.objects[id].controller'
- name: an ability is linked to the wrong source
  file: frames.py
  replace: '{"source": item.source}'
  with: '{"source": f"#{game.last_id - 1}"}'
- name: sources are dropped
  file: frames.py
  replace: '{"source": item.source}'
  with: '{}'
- name: only an ability's last add line is kept
  file: frames.py
  replace: account[field] + more if field in account else
  with: account[field] + more if field in account and field != "added" else
# What it pays for
- name: only an object's last pay line is kept
  file: frames.py
  replace: account[field] + more if field in account else
  with: account[field] + more if field in account and field != "paid" else
- name: a payment is credited to the top of the stack
  file: frames.py
  replace: self._extended(id, "paid"
  with: self._extended(next(reversed(game.stack), id), "paid"
- name: '`pay by ?` is credited to the top of the stack'
  file: frames.py
  replace: form, id = line.cause or ("", "")
  with: |-
    form, id = line.cause or ("", "")
            if form == "?" and game.stack:
                form, id = "cost", next(reversed(game.stack))
- name: a recast keeps the earlier account
  file: frames.py
  replace: return (said.id, account) if
  with: return (said.id, self._accounts.get(said.id, {}) | account) if
# Life
- name: Phyrexian life is counted as 1
  file: frames.py
  replace: life_lost(said))
  with: life_lost(said) - sum(choice[-1] == "life" for choice in game.objects[id].choices))
- name: only an object's last life payment is kept
  file: frames.py
  replace: account[field] + more if field in account else
  with: account[field] + more if field in account and field != "life_paid" else
- name: life lost to damage counts as paid
  file: frames.py
  replace: isinstance(said, s.Life) and form == "cost"
  with: isinstance(said, s.Life) and form in ("cost", "id")
- name: life totals are shown before the change
  file: frames.py
  replace: game.players[name].life
  with: getattr(said, "old", game.players[name].life)
- name: life totals stop at zero
  file: frames.py
  replace: game.players[name].life
  with: max(game.players[name].life, 0)
- name: a keyframe's life totals are ignored
  file: frames.py
  replace: (s.Life, s.Keyframe))
  with: s.Life)
# Announcements and cost values
- name: announcements are dropped
  file: frames.py
  replace: self._extended(said.id, "symbols", [" ".join(said.choice[1:])])
  with: None
- name: announcements of life are dropped
  file: frames.py
  replace: self._extended(said.id, "symbols", [" ".join(said.choice[1:])])
  with: None if said.choice[2] == "life" else self._extended(said.id, "symbols", [" ".join(said.choice[1:])])
- name: only an object's last announcement is kept
  file: frames.py
  replace: account[field] + more if field in account else
  with: account[field] + more if field in account and field != "symbols" else
- name: announcements are listed last first
  file: frames.py
  replace: account[field] + more if field in account else
  with: more + account[field] if field == "symbols" and field in account else account[field] + more if field in account else
- name: a copy lacks its original's symbols
  file: frames.py
  replace: account["symbols"] = symbols
  with: pass
- name: a copy takes its original's payments
  file: frames.py
  replace: account["symbols"] = symbols
  with: 'account = self._accounts.get(getattr(said, "original", ""), {}) | {"symbols": symbols}'
- name: cost values are dropped
  file: frames.py
  replace: '[said.old, said.new] if first else [said.new]'
  with: '[]'
- name: the first old cost value is dropped
  file: frames.py
  replace: '[said.old, said.new] if first else [said.new]'
  with: '[said.new]'
- name: every old cost value is listed
  file: frames.py
  replace: '[said.old, said.new] if first else [said.new]'
  with: '[said.old, said.new]'
- name: only the last cost value is kept
  file: frames.py
  replace: account[field] + more if field in account else
  with: account[field] + more if field in account and field != "costs" else
