- file: decisions/__init__.py
  line: __all__ = ["d0006_mana", "d0033_split_symbols"]
  mutants:
  - __all__ = None
  - __all__ = ["XXd0006_manaXX", "d0033_split_symbols"]
  - __all__ = ["D0006_MANA", "d0033_split_symbols"]
  - __all__ = ["d0006_mana", "XXd0033_split_symbolsXX"]
  - __all__ = ["d0006_mana", "D0033_SPLIT_SYMBOLS"]
  changes: nothing
  why: Nothing imports * from this package.
- file: decisions/d0006_mana.py
  line: _line_rule = partial(DECISION_LINES.rule, level="decision")
  mutants:
  - _line_rule = partial(DECISION_LINES.rule, )
  changes: message
  why: Only the level label changes. At core the ledger notes nothing and these rules do not run.
- file: decisions/d0006_mana.py
  line: _window_rule = partial(DECISION_WINDOWS.rule, level="decision")
  mutants:
  - _window_rule = partial(DECISION_WINDOWS.rule, )
  changes: message
  why: Only the level label changes. At core the ledger notes nothing and these rules do not run.
- file: decisions/d0006_mana.py
  line: '@_line_rule("mana-ability-off-stack", s.NewAbility, s.NewAbilityCopy)'
  mutants:
  - '@_line_rule(None, s.NewAbility, s.NewAbilityCopy)'
  changes: message
  why: Only the requirement label changes.
- file: decisions/d0006_mana.py
  line: '@_line_rule("mana-ability-no-targets", s.Target)'
  mutants:
  - '@_line_rule(None, s.Target)'
  changes: message
  why: Only the requirement label changes.
- file: decisions/d0006_mana.py
  line: '@_line_rule("mana-ability-kind", s.NewAbility)'
  mutants:
  - '@_line_rule(None, s.NewAbility)'
  changes: message
  why: Only the requirement label changes.
- file: decisions/d0006_mana.py
  line: '@_line_rule("mana-ability-immediate", given="cause")'
  mutants:
  - '@_line_rule(None, given="cause")'
  changes: message
  why: Only the requirement label changes.
- file: decisions/d0006_mana.py
  line: '@_line_rule("mana-ability-immediate", given="cause")'
  mutants:
  - '@_line_rule("mana-ability-immediate", given=None)'
  - '@_line_rule("mana-ability-immediate", )'
  changes: nothing
  why: 'Speed only: the rule returns at once for a line with no cause.'
- file: decisions/d0006_mana.py
  line: '@_window_rule("mana-ability-cost-recorded")'
  mutants:
  - '@_window_rule(None)'
  changes: message
  why: Only the requirement label changes.
- file: decisions/d0006_mana.py
  line: 'for part, is_part in unpaid_parts(window, window.activation, ledger.game.objects[ability.source or ""]):'
  mutants:
  - 'for part, is_part in unpaid_parts(window, window.activation, ledger.game.objects[ability.source or "XXXX"]):'
  changes: nothing
  why: An ability with a window always has a source; the default is there for the type checker.
- file: decisions/d0006_mana.py
  line: '@_line_rule("add-cause", s.Add)'
  mutants:
  - '@_line_rule(None, s.Add)'
  changes: message
  why: Only the requirement label changes.
- file: decisions/d0006_mana.py
  line: '"which is not a mana ability, a resolving spell or ability, an effect or an emblem"'
  mutants:
  - '"XXwhich is not a mana ability, a resolving spell or ability, an effect or an emblemXX"'
  - '"WHICH IS NOT A MANA ABILITY, A RESOLVING SPELL OR ABILITY, AN EFFECT OR AN EMBLEM"'
  changes: message
  why: It is the text of a message.
- file: decisions/d0006_mana.py
  line: '@_line_rule("pay-cause", s.Pay)'
  mutants:
  - '@_line_rule(None, s.Pay)'
  changes: message
  why: Only the requirement label changes.
- file: decisions/d0006_mana.py
  line: '@_window_rule("pay-total")'
  mutants:
  - '@_window_rule(None)'
  changes: message
  why: Only the requirement label changes.
- file: decisions/d0006_mana.py
  line: '@_line_rule("mana-damage-cause", s.Damage)'
  mutants:
  - '@_line_rule(None, s.Damage)'
  changes: message
  why: Only the requirement label changes.
- file: decisions/d0006_mana.py
  line: '@_line_rule("mana-damage-life-cause", s.Life)'
  mutants:
  - '@_line_rule(None, s.Life)'
  changes: message
  why: Only the requirement label changes.
- file: decisions/d0006_mana.py
  line: '@_line_rule("mana-damage-life-cause", s.Life)'
  mutants:
  - '@_line_rule(s.Life)'
  changes: message
  why: The requirement label changes. The rule then sees every line, but passes all that lose no life.
- file: decisions/d0006_mana.py
  line: '@_line_rule("mana-damage-life-cause", s.Life)'
  mutants:
  - '@_line_rule("mana-damage-life-cause", )'
  changes: nothing
  why: 'Speed only: the rule passes every line that loses no life.'
- file: decisions/d0006_mana.py
  line: '@_window_rule("mana-damage-recorded")'
  mutants:
  - '@_window_rule(None)'
  changes: message
  why: Only the requirement label changes.
- file: decisions/d0006_mana.py
  line: message = f"the text of {window.item.id} says that it deals damage, but it has no damage line"
  mutants:
  - message = None
  changes: message
  why: It is the text of a message.
- file: decisions/d0006_mana.py
  line: 'if window.first_life_loss and window.first_life_loss < window.first_damage:'
  mutants:
  - 'if window.first_life_loss and window.first_life_loss <= window.first_damage:'
  changes: nothing
  why: A life line and a damage line never have the same number.
- file: decisions/d0006_mana.py
  line: '@_line_rule("lose-cause", s.LoseMana)'
  mutants:
  - '@_line_rule(None, s.LoseMana)'
  changes: message
  why: Only the requirement label changes.
- file: decisions/d0006_mana.py
  line: '@_line_rule("lose-at-step-end", s.Add, s.Pay, s.Move, s.Priority, s.Pass)'
  mutants:
  - '@_line_rule(None, s.Add, s.Pay, s.Move, s.Priority, s.Pass)'
  changes: message
  why: Only the requirement label changes.
- file: decisions/d0006_mana.py
  line: '@_line_rule("restriction-recorded", s.Add)'
  mutants:
  - '@_line_rule(None, s.Add)'
  changes: message
  why: Only the requirement label changes.
- file: decisions/d0033_split_symbols.py
  line: _line_rule = partial(DECISION_LINES.rule, level="decision")
  mutants:
  - _line_rule = partial(DECISION_LINES.rule, )
  changes: message
  why: Only the level label changes. At core the ledger notes nothing and these rules do not run.
- file: decisions/d0033_split_symbols.py
  line: _window_rule = partial(DECISION_WINDOWS.rule, level="decision")
  mutants:
  - _window_rule = partial(DECISION_WINDOWS.rule, )
  changes: message
  why: Only the level label changes. At core the ledger notes nothing and these rules do not run.
- file: decisions/d0033_split_symbols.py
  line: CostTest = Callable[[Ledger, Window, ManaCost], Finding]
  mutants:
  - CostTest = None
  changes: nothing
  why: A type alias, used only in annotations.
- file: decisions/d0033_split_symbols.py
  line: '@DECISION_WINDOWS.rule(for_ability, given=given, level="decision")'
  mutants:
  - '@DECISION_WINDOWS.rule(None, given=given, level="decision")'
  changes: message
  why: Only the requirement label changes.
- file: decisions/d0033_split_symbols.py
  line: '@DECISION_WINDOWS.rule(for_ability, given=given, level="decision")'
  mutants:
  - '@DECISION_WINDOWS.rule(for_ability, given=given, )'
  changes: message
  why: Only the level label changes. At core the ledger notes nothing and these rules do not run.
- file: decisions/d0033_split_symbols.py
  line: '@DECISION_WINDOWS.rule(for_card, given=given, level="card")'
  mutants:
  - '@DECISION_WINDOWS.rule(None, given=given, level="card")'
  changes: message
  why: Only the requirement label changes.
- file: decisions/d0033_split_symbols.py
  line: '@_line_rule("symbol-exists", s.Choose, s.PlayerChoose)'
  mutants:
  - '@_line_rule(None, s.Choose, s.PlayerChoose)'
  changes: message
  why: Only the requirement label changes.
- file: decisions/d0033_split_symbols.py
  line: '@_line_rule("symbol-payment", s.Choose, s.PlayerChoose)'
  mutants:
  - '@_line_rule(None, s.Choose, s.PlayerChoose)'
  changes: message
  why: Only the requirement label changes.
- file: decisions/d0033_split_symbols.py
  line: '@_window_rule("announcement-timing", given="announcements")'
  mutants:
  - '@_window_rule(None, given="announcements")'
  changes: message
  why: Only the requirement label changes.
- file: decisions/d0033_split_symbols.py
  line: '@_window_rule("announcement-timing", given="announcements")'
  mutants:
  - '@_window_rule("announcement-timing", given=None)'
  - '@_window_rule("announcement-timing", )'
  changes: nothing
  why: 'Speed only: with no announcements the rule''s loop is empty.'
- file: decisions/d0033_split_symbols.py
  line: 'if line.number < window.line:'
  mutants:
  - 'if line.number <= window.line:'
  changes: nothing
  why: An announcement is never the line that opens its window.
- file: decisions/d0033_split_symbols.py
  line: 'if window.first_later_step and line.number > window.first_later_step:'
  mutants:
  - 'if window.first_later_step and line.number >= window.first_later_step:'
  changes: nothing
  why: 'An announcement is its own first later step only with a cost: cause. That fails check 5, and the window is then not judged.'
- file: decisions/d0033_split_symbols.py
  line: '@_line_rule("announcement-timing", s.Choose)'
  mutants:
  - '@_line_rule(None, s.Choose)'
  changes: message
  why: Only the requirement label changes.
- file: decisions/d0033_split_symbols.py
  line: '@_cost_rule("announcements-match-ability", "announcements-match-card", given="announcements")'
  mutants:
  - '@_cost_rule(None, "announcements-match-card", given="announcements")'
  - '@_cost_rule("announcements-match-ability", None, given="announcements")'
  changes: message
  why: Only the requirement label changes.
- file: decisions/d0033_split_symbols.py
  line: '@_window_rule("first-cost-has-payments", given="cost_lines")'
  mutants:
  - '@_window_rule(None, given="cost_lines")'
  changes: message
  why: Only the requirement label changes.
- file: decisions/d0033_split_symbols.py
  line: '@_cost_rule("first-cost-matches-ability", "first-cost-matches-card", given="cost_lines")'
  mutants:
  - '@_cost_rule(None, "first-cost-matches-card", given="cost_lines")'
  - '@_cost_rule("first-cost-matches-ability", None, given="cost_lines")'
  changes: message
  why: Only the requirement label changes.
- file: decisions/d0033_split_symbols.py
  line: '@_cost_rule("announced-ability-cost-paid", "announced-card-cost-paid", given="announcements")'
  mutants:
  - '@_cost_rule(None, "announced-card-cost-paid", given="announcements")'
  - '@_cost_rule("announced-ability-cost-paid", None, given="announcements")'
  changes: message
  why: Only the requirement label changes.
- file: decisions/d0033_split_symbols.py
  line: '@_window_rule("phyrexian-life-paid", given="announced_life")'
  mutants:
  - '@_window_rule(None, given="announced_life")'
  changes: message
  why: Only the requirement label changes.
- file: decisions/d0033_split_symbols.py
  line: '@_window_rule("phyrexian-life-paid", given="announced_life")'
  mutants:
  - '@_window_rule("phyrexian-life-paid", given=None)'
  - '@_window_rule("phyrexian-life-paid", )'
  changes: nothing
  why: 'Speed only: with no life announced, any payment is enough.'
- file: decisions/d0033_split_symbols.py
  line: id = window.item.id
  mutants:
  - id = None
  changes: message
  why: The ID is used only in the message.
- file: decisions/d0033_split_symbols.py
  line: '@_line_rule("life-paid-last", s.Target, s.CostChange)'
  mutants:
  - '@_line_rule(None, s.Target, s.CostChange)'
  changes: message
  why: Only the requirement label changes.
- file: decisions/d0033_split_symbols.py
  line: '@_line_rule("life-affordable", s.Life)'
  mutants:
  - '@_line_rule(None, s.Life)'
  changes: message
  why: Only the requirement label changes.
- file: decisions/d0033_split_symbols.py
  line: '@_cost_rule("ability-symbols-announced", "card-symbols-announced", given="has_split_cost")'
  mutants:
  - '@_cost_rule(None, "card-symbols-announced", given="has_split_cost")'
  - '@_cost_rule("ability-symbols-announced", None, given="has_split_cost")'
  changes: message
  why: Only the requirement label changes.
- file: decisions/ledger.py
  line: 'self.previous: Line[Any] | None = None'
  mutants:
  - 'self.previous: Line[Any] | None = ""'
  changes: nothing
  why: The value is only tested for truth until it is set, and both are false.
- file: decisions/ledger.py
  line: 'self.emptied: Line[s.LoseMana] | None = None # the pools have emptied in this step'
  mutants:
  - 'self.emptied: Line[s.LoseMana] | None = "" # the pools have emptied in this step'
  changes: nothing
  why: The value is only tested for truth until it is set, and both are false.
- file: decisions/ledger.py
  line: self.last_core_fault = 0
  mutants:
  - self.last_core_fault = 1
  changes: nothing
  why: It is compared only with the numbers of body lines, which come after the tags.
- file: decisions/ledger.py
  line: self._last_replacement = 0
  mutants:
  - self._last_replacement = 1
  changes: nothing
  why: It is compared only with the numbers of body lines, which come after the tags.
- file: decisions/ledger.py
  line: self.emptied = None
  mutants:
  - self.emptied = ""
  changes: nothing
  why: The value is only tested for truth until it is set, and both are false.
- file: decisions/ledger.py
  line: Note = Callable[[Ledger, Line[Any]], None]
  mutants:
  - Note = None
  changes: nothing
  why: A type alias, used only in annotations.
- file: decisions/payments.py
  line: 'PartTest = Callable[[object, str | None], bool] # whether a statement pays a part of a cost, given the source''s ID'
  mutants:
  - 'PartTest = None # whether a statement pays a part of a cost, given the source''s ID'
  changes: nothing
  why: A type alias, used only in annotations.
- file: decisions/payments.py
  line: 'if paid == due or (paid < due and _shortfall_is_excused(window, due - paid)):'
  mutants:
  - 'if paid == due or (paid <= due and _shortfall_is_excused(window, due - paid)):'
  changes: nothing
  why: Equal amounts have already passed.
- file: decisions/payments.py
  line: parts.append(("{T}", _taps))
  mutants:
  - parts.append(("XX{T}XX", _taps))
  - parts.append(("{t}", _taps))
  changes: message
  why: The part's name is used only in messages.
- file: decisions/payments.py
  line: parts.append(("a sacrifice", _sacrifices))
  mutants:
  - parts.append(("XXa sacrificeXX", _sacrifices))
  - parts.append(("A SACRIFICE", _sacrifices))
  changes: message
  why: The part's name is used only in messages.
- file: decisions/payments.py
  line: parts.append(("exiling its source", _exiles))
  mutants:
  - parts.append(("XXexiling its sourceXX", _exiles))
  - parts.append(("EXILING ITS SOURCE", _exiles))
  changes: message
  why: The part's name is used only in messages.
- file: decisions/symbols.py
  line: '*(form.format(color) for form in ("2/{}", "C/{}", "{}/P") for color in "WUBRG"),'
  mutants:
  - '*(form.format(color) for form in ("2/{}", "C/{}", "{}/P") for color in "XXWUBRGXX"),'
  changes: nothing
  why: It adds symbols with an X, which the grammar rejects before they are looked up.
- file: decisions/symbols.py
  line: '@lru_cache(maxsize=1024)'
  mutants:
  - '@lru_cache(maxsize=None)'
  - '@lru_cache(maxsize=1025)'
  changes: nothing
  why: 'Speed only: the size of a cache.'
- file: decisions/symbols.py
  line: amount["{1}"] += int(symbol[1:-1])
  mutants:
  - amount["XX{1}XX"] += int(symbol[1:-1])
  changes: message
  why: Amounts are only compared with each other, so the key's spelling shows only in a message.
- file: decisions/symbols.py
  line: self.text = "".join(symbols)
  mutants:
  - self.text = "XXXX".join(symbols)
  changes: message
  why: Outside messages the text is only tested for being empty.
- file: decisions/symbols.py
  line: self.plain = "".join(symbol for symbol in symbols if "/" not in symbol)
  mutants:
  - self.plain = "XXXX".join(symbol for symbol in symbols if "/" not in symbol)
  changes: nothing
  why: The text is only searched for symbols in braces.
- file: decisions/symbols.py
  line: mana_cost = lru_cache(maxsize=1024)(ManaCost)
  mutants:
  - mana_cost = lru_cache(maxsize=None)(ManaCost)
  - mana_cost = lru_cache(maxsize=1025)(ManaCost)
  changes: nothing
  why: 'Speed only: the size of a cache.'
- file: decisions/texts.py
  line: _NOT_ONLY_MANA = re.compile(r"target|mill|library|draw", re.IGNORECASE)
  mutants:
  - _NOT_ONLY_MANA = re.compile(r"TARGET|MILL|LIBRARY|DRAW", re.IGNORECASE)
  changes: nothing
  why: The pattern ignores case.
- file: decisions/texts.py
  line: _CONDITION = re.compile(r"\bif\b", re.IGNORECASE)
  mutants:
  - _CONDITION = re.compile(r"\bIF\b", re.IGNORECASE)
  changes: nothing
  why: The pattern ignores case.
- file: decisions/texts.py
  line: 'cost: ActivationCost | None = None'
  mutants:
  - 'cost: ActivationCost | None = ""'
  changes: nothing
  why: The field is only tested for truth, and both defaults are false.
- file: decisions/texts.py
  line: 'only_adds_mana: bool = False'
  mutants:
  - 'only_adds_mana: bool = None'
  changes: nothing
  why: The field is only tested for truth, and both defaults are false.
- file: decisions/texts.py
  line: 'deals_damage: bool = False'
  mutants:
  - 'deals_damage: bool = None'
  changes: nothing
  why: The field is only tested for truth, and both defaults are false.
- file: decisions/texts.py
  line: 'always_damages_you: bool = False'
  mutants:
  - 'always_damages_you: bool = None'
  changes: nothing
  why: The field is only tested for truth, and both defaults are false.
- file: decisions/texts.py
  line: 'restricts_mana: bool = False'
  mutants:
  - 'restricts_mana: bool = None'
  changes: nothing
  why: The field is only tested for truth, and both defaults are false.
- file: decisions/texts.py
  line: '@lru_cache(maxsize=1024)'
  mutants:
  - '@lru_cache(maxsize=None)'
  - '@lru_cache(maxsize=1025)'
  changes: nothing
  why: 'Speed only: the size of a cache.'
- file: decisions/windows.py
  line: 'activation: ActivationCost | None = None'
  mutants:
  - 'activation: ActivationCost | None = ""'
  changes: nothing
  why: The value is only tested for truth until it is set, and both are false.
- file: decisions/windows.py
  line: 'mana_cost: ManaCost | None = None # of the activation cost, or as printed for a plain cast'
  mutants:
  - 'mana_cost: ManaCost | None = "" # of the activation cost, or as printed for a plain cast'
  changes: nothing
  why: The value is only tested for truth until it is set, and both are false.
- file: decisions/windows.py
  line: 'first_later_step: int | None = None # the first target, cost or payment line: announcements come before it'
  mutants:
  - 'first_later_step: int | None = "" # the first target, cost or payment line: announcements come before it'
  changes: nothing
  why: The value is only tested for truth until it is set, and both are false.
- file: decisions/windows.py
  line: 'first_damage: int | None = None'
  mutants:
  - 'first_damage: int | None = ""'
  changes: nothing
  why: The value is only tested for truth until it is set, and both are false.
- file: decisions/windows.py
  line: 'first_life_loss: int | None = None # caused by the ability itself'
  mutants:
  - 'first_life_loss: int | None = "" # caused by the ability itself'
  changes: nothing
  why: The value is only tested for truth until it is set, and both are false.
- file: decisions/windows.py
  line: has_split_cost = False
  mutants:
  - has_split_cost = None
  changes: nothing
  why: The value is only tested for truth until it is set, and both are false.
- file: decisions/windows.py
  line: has_split_cost = False
  mutants:
  - has_split_cost = True
  changes: nothing
  why: 'Speed only: the default stays only where there is no cost, and the rules that it selects then pass.'
- file: decisions/windows.py
  line: 'cut_short = False # lines may be missing for a good reason, so none is required'
  mutants:
  - 'cut_short = None # lines may be missing for a good reason, so none is required'
  - 'cut_short = True # lines may be missing for a good reason, so none is required'
  changes: nothing
  why: It is set as the window closes, before any rule reads it.
- file: decisions/windows.py
  line: self.impossible_announcements += payment not in SPLIT_SYMBOLS.get(symbol, ())
  mutants:
  - self.impossible_announcements -= payment not in SPLIT_SYMBOLS.get(symbol, ())
  changes: nothing
  why: The count is only tested for being zero.
- file: decisions/windows.py
  line: return " ".join([line.statement.choice[2] for line in self.announcements])
  mutants:
  - return "XX XX".join([line.statement.choice[2] for line in self.announcements])
  changes: message
  why: Outside messages the text is only searched for symbols in braces.
