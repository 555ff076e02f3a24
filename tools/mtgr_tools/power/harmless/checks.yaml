- file: checks/__init__.py
  line: __all__ = ["comparisons", "events", "references", "sequence"]
  mutants:
  - __all__ = None
  - __all__ = ["XXcomparisonsXX", "events", "references", "sequence"]
  - __all__ = ["COMPARISONS", "events", "references", "sequence"]
  - __all__ = ["comparisons", "XXeventsXX", "references", "sequence"]
  - __all__ = ["comparisons", "EVENTS", "references", "sequence"]
  - __all__ = ["comparisons", "events", "XXreferencesXX", "sequence"]
  - __all__ = ["comparisons", "events", "REFERENCES", "sequence"]
  - __all__ = ["comparisons", "events", "references", "XXsequenceXX"]
  - __all__ = ["comparisons", "events", "references", "SEQUENCE"]
  changes: nothing
  why: Nothing imports * from the module.
- file: checks/comparisons.py
  line: '@NUMBERED.rule("priority-shows-stack", s.Priority, check=14, needs_full_record=True)'
  mutants:
  - '@NUMBERED.rule(None, s.Priority, check=14, needs_full_record=True)'
  changes: message
  why: It changes only the problem's requirement label.
- file: checks/comparisons.py
  line: return snapshot.number, "there is a stack snapshot, but the stack is empty"
  mutants:
  - return snapshot.number, "XXthere is a stack snapshot, but the stack is emptyXX"
  - return snapshot.number, "THERE IS A STACK SNAPSHOT, BUT THE STACK IS EMPTY"
  changes: message
  why: It changes only the message's text.
- file: checks/comparisons.py
  line: '@NUMBERED.rule("snapshot-matches-stack", s.Snapshot, check=6, needs_full_record=True)'
  mutants:
  - '@NUMBERED.rule(None, s.Snapshot, check=6, needs_full_record=True)'
  changes: message
  why: It changes only the problem's requirement label.
- file: checks/comparisons.py
  line: 'for entry, item in zip(entries, reversed(game.stack.values()), strict=True):'
  mutants:
  - 'for entry, item in zip(entries, reversed(game.stack.values()), strict=None):'
  - 'for entry, item in zip(entries, reversed(game.stack.values()), ):'
  - 'for entry, item in zip(entries, reversed(game.stack.values()), strict=False):'
  changes: nothing
  why: The lengths were found equal just above.
- file: checks/comparisons.py
  line: '@NUMBERED.rule("keyframe-matches-state", s.Keyframe, check=7, needs_full_record=True)'
  mutants:
  - '@NUMBERED.rule(None, s.Keyframe, check=7, needs_full_record=True)'
  changes: message
  why: It changes only the problem's requirement label.
- file: checks/events.py
  line: '@_replay_rule("resolves-from-top", s.Resolve, s.Fizzle, s.Countered, check=8)'
  mutants:
  - '@_replay_rule(None, s.Resolve, s.Fizzle, s.Countered, check=8)'
  changes: message
  why: It changes only the problem's requirement label.
- file: checks/events.py
  line: '@_replay_rule("moves-from-current-zone", s.Move, check=9)'
  mutants:
  - '@_replay_rule(None, s.Move, check=9)'
  changes: message
  why: It changes only the problem's requirement label.
- file: checks/events.py
  line: '@_replay_rule("old-values-match", s.Life, s.Poison, s.PlayerCounters, check=10)'
  mutants:
  - '@_replay_rule(None, s.Life, s.Poison, s.PlayerCounters, check=10)'
  changes: message
  why: It changes only the problem's requirement label.
- file: checks/events.py
  line: '@_replay_rule("old-values-match", *_CURRENT, check=10)'
  mutants:
  - '@_replay_rule(None, *_CURRENT, check=10)'
  changes: message
  why: It changes only the problem's requirement label.
- file: checks/events.py
  line: '@_replay_rule("cost-chain", s.CostChange, check=10)'
  mutants:
  - '@_replay_rule(None, s.CostChange, check=10)'
  changes: message
  why: It changes only the problem's requirement label.
- file: checks/events.py
  line: '@_replay_rule("pool-holds-mana", s.Pay, s.LoseMana, check=11)'
  mutants:
  - '@_replay_rule(None, s.Pay, s.LoseMana, check=11)'
  changes: message
  why: It changes only the problem's requirement label.
- file: checks/events.py
  line: f"{wording.quoted(player)} {'pays' if isinstance(line.statement, s.Pay) else 'loses'} "
  mutants:
  - f"{wording.quoted(None)} {'pays' if isinstance(line.statement, s.Pay) else 'loses'} "
  - f"{wording.quoted(player)} {'pays' if (isinstance(line.statement, s.Pay)) and False else 'loses'} "
  - f"{wording.quoted(player)} {'pays' if (isinstance(line.statement, s.Pay)) or True else 'loses'} "
  - f"{wording.quoted(player)} {'XXpaysXX' if isinstance(line.statement, s.Pay) else 'loses'} "
  - f"{wording.quoted(player)} {'PAYS' if isinstance(line.statement, s.Pay) else 'loses'} "
  - f"{wording.quoted(player)} {'pays' if isinstance(None, s.Pay) else 'loses'} "
  - f"{wording.quoted(player)} {'pays' if isinstance(line.statement, s.Pay) else 'XXlosesXX'} "
  - f"{wording.quoted(player)} {'pays' if isinstance(line.statement, s.Pay) else 'LOSES'} "
  changes: message
  why: It changes only the message's text.
- file: checks/events.py
  line: '@_replay_rule("pool-empty-at-step", s.Step, check=11)'
  mutants:
  - '@_replay_rule(None, s.Step, check=11)'
  changes: message
  why: It changes only the problem's requirement label.
- file: checks/events.py
  line: '@_replay_rule("tap-state", s.Tap, s.Untap, check=12)'
  mutants:
  - '@_replay_rule(None, s.Tap, s.Untap, check=12)'
  changes: message
  why: It changes only the problem's requirement label.
- file: checks/events.py
  line: '@_replay_rule("draws-take-top-card", s.Move, check=13)'
  mutants:
  - '@_replay_rule(None, s.Move, check=13)'
  changes: message
  why: It changes only the problem's requirement label.
- file: checks/events.py
  line: 'for id in top.cards_within(1):'
  mutants:
  - 'for id in top.cards_within(2):'
  changes: nothing
  why: The next line passes over every card that is not at position 1.
- file: checks/events.py
  line: '@NUMBERED.rule("battlefield-types", s.NewCard, s.Move, s.ObjectEntry, check=18)'
  mutants:
  - '@NUMBERED.rule(None, s.NewCard, s.Move, s.ObjectEntry, check=18)'
  changes: message
  why: It changes only the problem's requirement label.
- file: checks/events.py
  line: return f"{said.id} {'is a creature with no pt' if shown.pt is None else 'has a pt but is not a creature'}"
  mutants:
  - return f"{said.id} {'is a creature with no pt' if (shown.pt is None) and False else 'has a pt but is not a creature'}"
  - return f"{said.id} {'is a creature with no pt' if (shown.pt is None) or True else 'has a pt but is not a creature'}"
  - return f"{said.id} {'XXis a creature with no ptXX' if shown.pt is None else 'has a pt but is not a creature'}"
  - return f"{said.id} {'IS A CREATURE WITH NO PT' if shown.pt is None else 'has a pt but is not a creature'}"
  - return f"{said.id} {'is a creature with no pt' if shown.pt is not None else 'has a pt but is not a creature'}"
  - return f"{said.id} {'is a creature with no pt' if shown.pt is None else 'XXhas a pt but is not a creatureXX'}"
  - return f"{said.id} {'is a creature with no pt' if shown.pt is None else 'HAS A PT BUT IS NOT A CREATURE'}"
  changes: message
  why: It changes only the message's text.
- file: checks/events.py
  line: '@_replay_rule("library-depth", s.Move, check=19)'
  mutants:
  - '@_replay_rule(None, s.Move, check=19)'
  changes: message
  why: It changes only the problem's requirement label.
- file: checks/references.py
  line: '@NUMBERED.rule("known-players", check=1, given="players")'
  mutants:
  - '@NUMBERED.rule(None, check=1, given="players")'
  changes: message
  why: It changes only the problem's requirement label.
- file: checks/references.py
  line: '@NUMBERED.rule("known-players", check=1, given="players")'
  mutants:
  - '@NUMBERED.rule("known-players", check=1, given=None)'
  - '@NUMBERED.rule("known-players", check=1, )'
  changes: nothing
  why: '`given` only saves time here: the rule finds nothing on a line where that field is empty.'
- file: checks/references.py
  line: return _not_a_player(game, name)
  mutants:
  - return _not_a_player(game, None)
  changes: message
  why: It changes only the message's text.
- file: checks/references.py
  line: '@NUMBERED.rule("counter-names", check=1, given="counter_names")'
  mutants:
  - '@NUMBERED.rule(None, check=1, given="counter_names")'
  changes: message
  why: It changes only the problem's requirement label.
- file: checks/references.py
  line: '@NUMBERED.rule("counter-names", check=1, given="counter_names")'
  mutants:
  - '@NUMBERED.rule("counter-names", check=1, given=None)'
  - '@NUMBERED.rule("counter-names", check=1, )'
  changes: nothing
  why: '`given` only saves time here: the rule finds nothing on a line where that field is empty.'
- file: checks/references.py
  line: '@NUMBERED.rule("new-ids-in-sequence", *s.NEW, check=3)'
  mutants:
  - '@NUMBERED.rule(None, *s.NEW, check=3)'
  changes: message
  why: It changes only the problem's requirement label.
- file: checks/references.py
  line: '@NUMBERED.rule("ids-are-live", check=3, given="mentions")'
  mutants:
  - '@NUMBERED.rule(None, check=3, given="mentions")'
  changes: message
  why: It changes only the problem's requirement label.
- file: checks/references.py
  line: '@NUMBERED.rule("ids-are-live", check=3, given="mentions")'
  mutants:
  - '@NUMBERED.rule("ids-are-live", check=3, given=None)'
  - '@NUMBERED.rule("ids-are-live", check=3, )'
  changes: nothing
  why: '`given` only saves time here: the rule finds nothing on a line where that field is empty.'
- file: checks/references.py
  line: '@NUMBERED.rule("object-names", check=4, given="mentions")'
  mutants:
  - '@NUMBERED.rule(None, check=4, given="mentions")'
  changes: message
  why: It changes only the problem's requirement label.
- file: checks/references.py
  line: '@NUMBERED.rule("object-names", check=4, given="mentions")'
  mutants:
  - '@NUMBERED.rule("object-names", check=4, given=None)'
  - '@NUMBERED.rule("object-names", check=4, )'
  changes: nothing
  why: '`given` only saves time here: the rule finds nothing on a line where that field is empty.'
- file: checks/references.py
  line: f"but {'it has none' if item.name is None else 'its name is ' + wording.quoted(item.name)}"
  mutants:
  - f"but {'it has none' if (item.name is None) and False else 'its name is ' + wording.quoted(item.name)}"
  - f"but {'it has none' if (item.name is None) or True else 'its name is ' + wording.quoted(item.name)}"
  - f"but {'XXit has noneXX' if item.name is None else 'its name is ' + wording.quoted(item.name)}"
  - f"but {'IT HAS NONE' if item.name is None else 'its name is ' + wording.quoted(item.name)}"
  - f"but {'it has none' if item.name is not None else 'its name is ' + wording.quoted(item.name)}"
  - f"but {'it has none' if item.name is None else 'XXits name is XX' + wording.quoted(item.name)}"
  - f"but {'it has none' if item.name is None else 'ITS NAME IS ' + wording.quoted(item.name)}"
  - f"but {'it has none' if item.name is None else 'its name is ' + wording.quoted(None)}"
  changes: message
  why: It changes only the message's text.
- file: checks/references.py
  line: '@NUMBERED.rule("face-needs-name", check=4, given="has_face")'
  mutants:
  - '@NUMBERED.rule(None, check=4, given="has_face")'
  changes: message
  why: It changes only the problem's requirement label.
- file: checks/references.py
  line: '@NUMBERED.rule("cause-form", check=5, given="has_wrong_cause_form")'
  mutants:
  - '@NUMBERED.rule(None, check=5, given="has_wrong_cause_form")'
  changes: message
  why: It changes only the problem's requirement label.
- file: checks/references.py
  line: '@NUMBERED.rule("cause-exists", check=5, given="cause")'
  mutants:
  - '@NUMBERED.rule(None, check=5, given="cause")'
  changes: message
  why: It changes only the problem's requirement label.
- file: checks/references.py
  line: '@NUMBERED.rule("cause-exists", check=5, given="cause")'
  mutants:
  - '@NUMBERED.rule("cause-exists", check=5, given=None)'
  - '@NUMBERED.rule("cause-exists", check=5, )'
  changes: nothing
  why: '`given` only saves time here: the rule finds nothing on a line where that field is empty.'
- file: checks/references.py
  line: return "the cause " + _not_a_player(game, value)
  mutants:
  - return "XXthe cause XX" + _not_a_player(game, value)
  - return "THE CAUSE " + _not_a_player(game, value)
  - return "the cause " + _not_a_player(game, None)
  changes: message
  why: It changes only the message's text.
- file: checks/references.py
  line: '@NUMBERED.rule("identify-hidden-only", s.Identify, check=15)'
  mutants:
  - '@NUMBERED.rule(None, s.Identify, check=15)'
  changes: message
  why: It changes only the problem's requirement label.
- file: checks/references.py
  line: '@NUMBERED.rule("hypothetical-ids-stay-inside", check=17, given="hypothetical")'
  mutants:
  - '@NUMBERED.rule(None, check=17, given="hypothetical")'
  changes: message
  why: It changes only the problem's requirement label.
- file: checks/sequence.py
  line: minutes, _, rest = time.partition(":")
  mutants:
  - minutes, _, rest = time.rpartition(":")
  changes: nothing
  why: A time has exactly one colon.
- file: checks/sequence.py
  line: return (int(minutes) * 60 + int(seconds)) * 1000 + int(fraction.ljust(3, "0"))
  mutants:
  - return (int(minutes) * 61 + int(seconds)) * 1000 + int(fraction.ljust(3, "0"))
  - return (int(minutes) * 60 + int(seconds)) * 1001 + int(fraction.ljust(3, "0"))
  changes: nothing
  why: Times are only compared, and a larger multiplier keeps their order, as seconds are under 60 and fractions under
    1000.
- file: checks/sequence.py
  line: '@NUMBERED.rule("time-order", check=1)'
  mutants:
  - '@NUMBERED.rule(None, check=1)'
  changes: message
  why: It changes only the problem's requirement label.
- file: checks/sequence.py
  line: 'if not before or (before.time <= line.time and before.time.find(":") <= line.time.find(":")):'
  mutants:
  - 'if not before or (before.time < line.time and before.time.find(":") <= line.time.find(":")):'
  - 'if not before or (before.time <= line.time and before.time.find(":") < line.time.find(":")):'
  - 'if not before or (before.time <= line.time and before.time.find(":") <= line.time.find("XX:XX")):'
  changes: nothing
  why: It only sends more lines to the exact comparison below, which agrees with the quick one.
- file: checks/sequence.py
  line: 'if not before or (before.time <= line.time and before.time.find(":") <= line.time.find(":")):'
  mutants:
  - 'if not before or (before.time <= line.time and before.time.rfind(":") <= line.time.find(":")):'
  - 'if not before or (before.time <= line.time and before.time.find(":") <= line.time.rfind(":")):'
  changes: nothing
  why: A time has exactly one colon.
- file: checks/sequence.py
  line: '@NUMBERED.rule("section-order", s.Deck, s.Pregame, s.Turn, check=1)'
  mutants:
  - '@NUMBERED.rule(None, s.Deck, s.Pregame, s.Turn, check=1)'
  changes: message
  why: It changes only the problem's requirement label.
- file: checks/sequence.py
  line: '@NUMBERED.rule("turn-numbers", s.Turn, check=1)'
  mutants:
  - '@NUMBERED.rule(None, s.Turn, check=1)'
  changes: message
  why: It changes only the problem's requirement label.
- file: checks/sequence.py
  line: '@NUMBERED.rule("nothing-after-ending", check=16)'
  mutants:
  - '@NUMBERED.rule(None, check=16)'
  changes: message
  why: It changes only the problem's requirement label.
- file: checks/sequence.py
  line: message = f"the result line is {text.result}, but the Result tag is {tag.value}"
  mutants:
  - message = None
  changes: message
  why: It changes only the message's text.
- file: checks/sequence.py
  line: yield Problem(text.last_line, 2, "core", "result-line-matches-tag", message)
  mutants:
  - yield Problem(text.last_line, 2, None, "result-line-matches-tag", message)
  - yield Problem(text.last_line, 2, "XXcoreXX", "result-line-matches-tag", message)
  - yield Problem(text.last_line, 2, "CORE", "result-line-matches-tag", message)
  changes: message
  why: It changes only the problem's level label.
- file: checks/sequence.py
  line: yield Problem(text.last_line, 2, "core", "result-line-matches-tag", message)
  mutants:
  - yield Problem(text.last_line, 2, "core", None, message)
  changes: message
  why: It changes only the problem's requirement label.
- file: checks/sequence.py
  line: message = f"the Result tag is {tag.value}, but the ending on line {game.ending.number} means {implied}"
  mutants:
  - message = None
  changes: message
  why: It changes only the message's text.
- file: checks/sequence.py
  line: yield Problem(tag.line, 16, "core", "result-follows-ending", message)
  mutants:
  - yield Problem(tag.line, 16, None, "result-follows-ending", message)
  - yield Problem(tag.line, 16, "XXcoreXX", "result-follows-ending", message)
  - yield Problem(tag.line, 16, "CORE", "result-follows-ending", message)
  changes: message
  why: It changes only the problem's level label.
- file: checks/sequence.py
  line: yield Problem(tag.line, 16, "core", "result-follows-ending", message)
  mutants:
  - yield Problem(tag.line, 16, "core", None, message)
  changes: message
  why: It changes only the problem's requirement label.
- file: checks/sequence.py
  line: message = "the game has no concede, lose, win or game-draw line, and its last statement is not incomplete"
  mutants:
  - message = None
  - message = "XXthe game has no concede, lose, win or game-draw line, and its last statement is not incompleteXX"
  - message = "THE GAME HAS NO CONCEDE, LOSE, WIN OR GAME-DRAW LINE, AND ITS LAST STATEMENT IS NOT INCOMPLETE"
  changes: message
  why: It changes only the message's text.
- file: checks/sequence.py
  line: yield Problem(text.last_line, 16, "core", "game-has-ending", message)
  mutants:
  - yield Problem(text.last_line, 16, None, "game-has-ending", message)
  - yield Problem(text.last_line, 16, "XXcoreXX", "game-has-ending", message)
  - yield Problem(text.last_line, 16, "CORE", "game-has-ending", message)
  changes: message
  why: It changes only the problem's level label.
- file: checks/sequence.py
  line: yield Problem(text.last_line, 16, "core", "game-has-ending", message)
  mutants:
  - yield Problem(text.last_line, 16, "core", None, message)
  changes: message
  why: It changes only the problem's requirement label.
