- file: state/changes.py
  line: ObjectChange = Callable[[Game, GameObject, Line[Any]], None]
  mutants:
  - ObjectChange = None
  changes: nothing
  why: It is used only in type annotations.
- file: state/changes.py
  line: item.moves += 1
  mutants:
  - item.moves -= 1
  - item.moves += 2
  changes: nothing
  why: The count of moves is only compared with an earlier value of itself, for equality.
- file: state/changes.py
  line: item.choices, item.cost, item.inherited_targets = [], None, False
  mutants:
  - item.choices, item.cost, item.inherited_targets = [], None, True
  changes: nothing
  why: The list has no targets before the object's first target line, so that line has none to drop.
- file: state/changes.py
  line: form, value = line.cause or (None, "")
  mutants:
  - form, value = line.cause or (None, "XXXX")
  changes: nothing
  why: With no cause the value is looked up as an ID, and neither string is one.
- file: state/changes.py
  line: game.steps += 1
  mutants:
  - game.steps -= 1
  - game.steps += 2
  changes: nothing
  why: The count of steps is only compared with an earlier value of itself, for equality.
- file: state/changes.py
  line: _section(game, line)
  mutants:
  - _section(game, None)
  changes: nothing
  why: _section does not use the line.
- file: state/game.py
  line: self.pool = dict.fromkeys("WUBRGC", 0)
  mutants:
  - self.pool = dict.fromkeys("XXWUBRGCXX", 0)
  changes: nothing
  why: No mana has the type X, so its count stays 0, and empty types are never shown.
- file: state/game.py
  line: 'zone: str | None = None'
  mutants:
  - 'zone: str | None = ""'
  changes: nothing
  why: Every object is placed in a zone, or in None, as it is created.
- file: state/game.py
  line: 'name_is_unknown = False # written as `?`; an unidentified hidden card has no name at all'
  mutants:
  - 'name_is_unknown = None # written as `?`; an unidentified hidden card has no name at all'
  changes: nothing
  why: The value is only tested for truth, and both are false.
- file: state/game.py
  line: 'own_name: tuple[str | None, bool] | None = None # the two fields above, while it is a copy of something else'
  mutants:
  - 'own_name: tuple[str | None, bool] | None = "" # the two fields above, while it is a copy of something else'
  changes: nothing
  why: The value is only tested for truth, and both are false.
- file: state/game.py
  line: awaits_identity = False
  mutants:
  - awaits_identity = None
  changes: nothing
  why: The value is only tested for truth, and both are false.
- file: state/game.py
  line: moves = 0
  mutants:
  - moves = 1
  changes: nothing
  why: The count of moves is only compared with an earlier value of itself, for equality.
- file: state/game.py
  line: inherited_targets = False
  mutants:
  - inherited_targets = None
  changes: nothing
  why: The value is only tested for truth, and both are false.
- file: state/game.py
  line: inherited_targets = False
  mutants:
  - inherited_targets = True
  changes: nothing
  why: The list has no targets before the object's first target line, so that line has none to drop.
- file: state/game.py
  line: resolving = False
  mutants:
  - resolving = None
  changes: nothing
  why: The value is only tested for truth, and both are false.
- file: state/game.py
  line: 'resolved_in_step: int | None = None # for a spell that then went to the graveyard or exile'
  mutants:
  - 'resolved_in_step: int | None = "" # for a spell that then went to the graveyard or exile'
  changes: nothing
  why: The value is only compared with the count of steps, which equals neither.
- file: state/game.py
  line: first, separator, second = (self.name or "").partition(" // ")
  mutants:
  - first, separator, second = (self.name or "XXXX").partition(" // ")
  changes: nothing
  why: An object with no name has no second face either way, so it transforms to no face; nothing else uses its first.
- file: state/game.py
  line: 'self.day_night: str | None = None'
  mutants:
  - 'self.day_night: str | None = ""'
  changes: nothing
  why: The first keyframe sets it, and is not compared.
- file: state/game.py
  line: self.steps = 0
  mutants:
  - self.steps = 1
  changes: nothing
  why: The count of steps is only compared with an earlier value of itself, for equality.
- file: state/game.py
  line: self.has_keyframe = False
  mutants:
  - self.has_keyframe = None
  changes: nothing
  why: The value is only tested for truth, and both are false.
- file: state/game.py
  line: 'self.incomplete = False # since the last keyframe'
  mutants:
  - 'self.incomplete = None # since the last keyframe'
  changes: nothing
  why: The value is only tested for truth, and both are false.
- file: state/game.py
  line: self.may_skip_turns = False
  mutants:
  - self.may_skip_turns = None
  changes: nothing
  why: The value is only tested for truth, and both are false.
- file: state/game.py
  line: 'self.ending: s.Line[s.Ending] | None = None'
  mutants:
  - 'self.ending: s.Line[s.Ending] | None = ""'
  changes: nothing
  why: The value is only tested for truth, and both are false.
- file: state/game.py
  line: 'self.previous: s.Line[Any] | None = None'
  mutants:
  - 'self.previous: s.Line[Any] | None = ""'
  changes: nothing
  why: The value is only tested for truth, and both are false.
- file: state/game.py
  line: item.resolving = False
  mutants:
  - item.resolving = None
  changes: nothing
  why: The value is only tested for truth, and both are false.
- file: state/game.py
  line: item.live = False
  mutants:
  - item.live = None
  changes: nothing
  why: The value is only tested for truth, and both are false.
- file: state/game.py
  line: other = self.objects.get(id) if id else None
  mutants:
  - other = self.objects.get(id) if (id) or True else None
  changes: nothing
  why: No object has the ID None, so the look-up gives None too.
- file: state/keyframes.py
  line: tuple(sorted(item.counters.items())) if item.counters else (),
  mutants:
  - tuple(sorted(item.counters.items())) if (item.counters) or True else (),
  changes: nothing
  why: Sorting no counters gives the empty tuple too.
- file: state/keyframes.py
  line: item.link, item.counters = game.link_to(link) if link else None, _without_zeros(counters) if counters else {}
  mutants:
  - item.link, item.counters = game.link_to(link) if (link) or True else None, _without_zeros(counters) if counters else
    {}
  changes: nothing
  why: link_to gives None for no link.
- file: state/keyframes.py
  line: item.link, item.counters = game.link_to(link) if link else None, _without_zeros(counters) if counters else {}
  mutants:
  - item.link, item.counters = game.link_to(link) if link else None, _without_zeros(counters) if (counters) or True else
    {}
  changes: nothing
  why: _without_zeros gives an empty dict for no counters.
- file: state/library.py
  line: self._offset = 0
  mutants:
  - self._offset = 1
  changes: nothing
  why: Ranks are stored less the offset and read with it added, so its first value cancels out.
- file: state/library.py
  line: self.discard(id)
  mutants:
  - self.discard(None)
  changes: nothing
  why: The move goes on to call Game.remove, which discards the card from its library.
