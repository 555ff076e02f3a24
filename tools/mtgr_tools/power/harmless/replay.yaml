- file: cards.py
  line: if "/" in (face.get("mana_cost") or "")
  mutants:
  - if "/" in (face.get("mana_cost") or "XXXX")
  changes: nothing
  why: Neither default holds a slash.
- file: cards.py
  line: rows = Path(__file__).with_name("printed_costs.tsv").read_text("utf-8").splitlines()[1:]
  mutants:
  - rows = Path(__file__).with_name("printed_costs.tsv").read_text("UTF-8").splitlines()[1:]
  changes: nothing
  why: The same encoding.
- file: cards.py
  line: rows = Path(__file__).with_name("printed_costs.tsv").read_text("utf-8").splitlines()[1:]
  mutants:
  - rows = Path(__file__).with_name("printed_costs.tsv").read_text(None).splitlines()[1:]
  changes: nothing
  why: The table is ASCII, which every default encoding reads alike.
- file: frames.py
  line: Frame = dict[str, Any]
  mutants:
  - Frame = None
  changes: nothing
  why: A type alias, used only in annotations.
- file: frames.py
  line: form, id = line.cause or ("", "")
  mutants:
  - form, id = line.cause or ("", "XXXX")
  - form, id = line.cause or ("XXXX", "")
  changes: nothing
  why: With no cause the form matches no branch, and the ID is not used.
- file: frames.py
  line: names = game.player_names if isinstance(said, s.Keyframe) else (getattr(said, "player", ""),)
  mutants:
  - names = game.player_names if isinstance(said, s.Keyframe) else (getattr(said, "player", "XXXX"),)
  - names = game.player_names if isinstance(said, s.Keyframe) else (getattr(said, "player", None),)
  changes: nothing
  why: The names are used only for statements that have a player.
- file: frames.py
  line: 'self._first_game: Game | None = None'
  mutants:
  - 'self._first_game: Game | None = ""'
  changes: nothing
  why: The value is only tested for truth until it is set, and both are false.
