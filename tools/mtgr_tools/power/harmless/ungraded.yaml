- file: decisions/d0033_split_symbols.py
  line: '@DECISION_WINDOWS.rule(for_card, given=given, level="card")'
  mutants:
  - '@DECISION_WINDOWS.rule(for_card, given=given, )'
  changes: ungraded
  why: It changes the level at which a problem is found, and an adapter is always asked for all levels.
- file: decisions/d0033_split_symbols.py
  line: '@_line_rule("symbol-exists", s.Choose, s.PlayerChoose)'
  mutants:
  - '@_line_rule("symbol-exists", s.Choose, None)'
  - '@_line_rule("symbol-exists", s.Choose, )'
  changes: ungraded
  why: A player chooses a symbol only in undecided situations, so an invalid case would have no valid twin.
- file: decisions/d0033_split_symbols.py
  line: '@_line_rule("symbol-payment", s.Choose, s.PlayerChoose)'
  mutants:
  - '@_line_rule("symbol-payment", s.Choose, None)'
  - '@_line_rule("symbol-payment", s.Choose, )'
  changes: ungraded
  why: A player chooses a symbol only in undecided situations, so an invalid case would have no valid twin.
- file: decisions/ledger.py
  line: LOOKAHEAD = 100
  mutants:
  - LOOKAHEAD = 101
  changes: ungraded
  why: It matters only at the reference's own limit of 100 payments in a window.
- file: decisions/ledger.py
  line: 'return self._payments[window.marks[0] : window.marks[0] + LOOKAHEAD]'
  mutants:
  - 'return self._payments[window.marks[0] : window.marks[1] + LOOKAHEAD]'
  changes: ungraded
  why: It matters only at the reference's own limit of 100 payments in a window.
- file: decisions/ledger.py
  line: or len(self._unattributed) > start + LOOKAHEAD
  mutants:
  - or len(self._unattributed) >= start + LOOKAHEAD
  changes: ungraded
  why: It matters only at the reference's own limit of 100 payments in a window.
- file: decisions/ledger.py
  line: 'self._lost: defaultdict[str, Counter[str]] = defaultdict(Counter)'
  mutants:
  - 'self._lost: defaultdict[str, Counter[str]] = defaultdict(None)'
  changes: ungraded
  why: It matters only if pools empty before the first step or gap.
- file: decisions/ledger.py
  line: 'if window.line <= self.last_core_fault:'
  mutants:
  - 'if window.line < self.last_core_fault:'
  changes: ungraded
  why: It changes only further problems in a file that already has a core fault.
- file: decisions/ledger.py
  line: continue
  mutants:
  - break
  changes: ungraded
  why: It changes only further problems in a file that already has a core fault.
- file: decisions/ledger.py
  line: was_reversed = not window.item.live if window.is_ability else window.item.zone != "stack"
  mutants:
  - was_reversed = not window.item.live if (window.is_ability) and False else window.item.zone != "stack"
  changes: ungraded
  why: It matters only for an ability that ceases in its window, which is undecided, or that is never on the stack.
- file: decisions/ledger.py
  line: or (was_reversed and window.item.kind != "mana")
  mutants:
  - or (was_reversed and window.item.kind != "XXmanaXX")
  - or (was_reversed and window.item.kind != "MANA")
  changes: ungraded
  why: It matters only for an ability that ceases in its window, which is undecided, or that is never on the stack.
- file: decisions/ledger.py
  line: or self._last_replacement >= window.line
  mutants:
  - or self._last_replacement > window.line
  changes: ungraded
  why: It matters only if the cast line itself has a replacement and a line is missing, which is exempt but no true record.
- file: decisions/ledger.py
  line: 'elif window and (keyword == "cost" or (keyword in ("mode", "x") and not window.is_ability)):'
  mutants:
  - 'elif window and (keyword == "cost" or (keyword in ("XXmodeXX", "x") and not window.is_ability)):'
  - 'elif window and (keyword == "cost" or (keyword in ("MODE", "x") and not window.is_ability)):'
  - 'elif window and (keyword == "cost" or (keyword in ("mode", "XXxXX") and not window.is_ability)):'
  - 'elif window and (keyword == "cost" or (keyword in ("mode", "X") and not window.is_ability)):'
  changes: ungraded
  why: The exemption matters only if a spell with a mode or X has wrong announcements, which is no true record.
- file: decisions/ledger.py
  line: needed = len(window.mana_cost.split) if window.mana_cost else 0
  mutants:
  - needed = len(window.mana_cost.split) if window.mana_cost else 1
  changes: ungraded
  why: It concerns a symbol chosen for a cost reduction, which is undecided.
- file: decisions/ledger.py
  line: 'if len(window.announcements) <= needed or window.announcements[-1] is not self.previous:'
  mutants:
  - 'if len(window.announcements) <= needed or window.announcements[-1] is self.previous:'
  changes: ungraded
  why: It concerns a symbol chosen for a cost reduction, which is undecided.
- file: decisions/ledger.py
  line: reduction = amount_in(change.old) - amount_in(change.new)
  mutants:
  - reduction = None
  - reduction = amount_in(change.old) + amount_in(change.new)
  changes: ungraded
  why: It concerns a symbol chosen for a cost reduction, which is undecided.
- file: decisions/ledger.py
  line: return bool(reduction) and reduction == amount_in(window.announcements[-1].statement.choice[2])
  mutants:
  - return bool(None) and reduction == amount_in(window.announcements[-1].statement.choice[2])
  changes: ungraded
  why: It concerns a symbol chosen for a cost reduction, which is undecided.
- file: decisions/payments.py
  line: return life_possibly_paid(window) > window.announced_life + (cost.life if cost else 0)
  mutants:
  - return life_possibly_paid(window) > window.announced_life + (cost.life if cost else 1)
  changes: ungraded
  why: It matters only if one life stands in for mana, which is undecided.
- file: decisions/payments.py
  line: return bool(cost.mana.plain_total) or any("P" not in symbol for symbol in cost.mana.split)
  mutants:
  - return bool(cost.mana.plain_total) or any("XXPXX" not in symbol for symbol in cost.mana.split)
  - return bool(cost.mana.plain_total) or any("p" not in symbol for symbol in cost.mana.split)
  changes: ungraded
  why: No known card has a mana ability whose only mana cost is Phyrexian.
- file: decisions/texts.py
  line: '_LOYALTY = re.compile(r"\[?[-+−]?[0-9X]+\]?") # noqa: RUF001 (cards print a minus sign)'
  mutants:
  - '_LOYALTY = re.compile(r"\[?[-+−]?[0-9x]+\]?") # noqa: RUF001 (cards print a minus sign)'
  changes: ungraded
  why: It concerns a loyalty ability with the kind activated, which is undecided.
- file: decisions/texts.py
  line: unquoted = _QUOTATION.sub("", text)
  mutants:
  - unquoted = _QUOTATION.sub("XXXX", text)
  changes: ungraded
  why: It matters only if a quotation or parenthesis splits a phrase that is looked for, as on no known card.
- file: decisions/texts.py
  line: own_words = _PARENTHESES.sub("", unquoted)
  mutants:
  - own_words = _PARENTHESES.sub("XXXX", unquoted)
  changes: ungraded
  why: It matters only if a quotation or parenthesis splits a phrase that is looked for, as on no known card.
- file: decisions/texts.py
  line: without_reminder = effect.partition(" (")[0] if effect.endswith(")") else effect
  mutants:
  - without_reminder = effect.partition(" (")[0] if (effect.endswith(")")) and False else effect
  - without_reminder = effect.partition(" (")[0] if (effect.endswith(")")) or True else effect
  - without_reminder = effect.partition("XX (XX")[0] if effect.endswith(")") else effect
  - without_reminder = effect.partition(" (")[0] if effect.endswith("XX)XX") else effect
  changes: ungraded
  why: It concerns reminder text after "Add ...". The requirement speaks of one sentence, so an implementation may pass over
    it.
- file: decisions/windows.py
  line: self.impossible_announcements += payment not in SPLIT_SYMBOLS.get(symbol, ())
  mutants:
  - self.impossible_announcements = payment not in SPLIT_SYMBOLS.get(symbol, ())
  changes: ungraded
  why: It changes only further problems in a file that already has an impossible announcement.
- file: decisions/ledger.py
  line: 'self._lost_at_last_step: dict[str, Counter[str]] = {}'
  mutants:
  - 'self._lost_at_last_step: dict[str, Counter[str]] = None'
  changes: ungraded
  why: It matters only if there is play before the first step or gap.
- file: decisions/ledger.py
  line: (form and kind in _PAYMENTS, Ledger._note_payment),
  mutants:
  - (form or kind in _PAYMENTS, Ledger._note_payment),
  changes: ungraded
  why: It matters only at the reference's own limit of 100 payments in a window.
