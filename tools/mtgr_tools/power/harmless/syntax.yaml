- file: syntax/body.py
  line: '_LINE = re.compile(f"({TIME}|-) ((?: )*+)(?=[^ ])(?:(new [a-z]+ |)(#[1-9][0-9]*+)(?= ))?(.*)", re.DOTALL).match'
  mutants:
  - '_LINE = re.compile(f"({TIME}|-) ((?: )*+)(?=[^ ])(?:(new [a-z]+ |)(#[1-9][0-9]*+)(?= ))?(.*)", ).match'
  changes: nothing
  why: A line holds no LF, the only character that the flag affects.
- file: syntax/body.py
  line: self._last_fault = 0
  mutants:
  - self._last_fault = None
  changes: nothing
  why: The first value matters only for a body line on line 1, which already has a fault.
- file: syntax/body.py
  line: 'pending = None # held back until its children are read'
  mutants:
  - 'pending = "" # held back until its children are read'
  changes: nothing
  why: Until it holds a line, the value is only tested for truth.
- file: syntax/body.py
  line: self._report_statement(number, opening + subject + rest, fault)
  mutants:
  - self._report_statement(number, opening + subject + rest, None)
  changes: message
  why: The fault is passed on only for its text.
- file: syntax/body.py
  line: self._faults.report(self._game.last_line, "file-layout", "the game's body has no statement")
  mutants:
  - self._faults.report(self._game.last_line, None, "the game's body has no statement")
  changes: message
  why: Only the problem's requirement label changes.
- file: syntax/body.py
  line: self._report(number, "nesting", "the line is indented under nothing that can hold it")
  mutants:
  - self._report(number, None, "the line is indented under nothing that can hold it")
  changes: message
  why: Only the problem's requirement label changes.
- file: syntax/body.py
  line: self._report(number, "variation-syntax", "the lines of a variation have - for their time, and no others do")
  mutants:
  - self._report(number, None, "the lines of a variation have - for their time, and no others do")
  changes: message
  why: Only the problem's requirement label changes.
- file: syntax/body.py
  line: 'self._report(number, "nesting", f"this statement cannot stand under this parent: {fault}")'
  mutants:
  - 'self._report(number, None, f"this statement cannot stand under this parent: {fault}")'
  changes: message
  why: Only the problem's requirement label changes.
- file: syntax/body.py
  line: self._report(number, "statement-syntax", str(fault))
  mutants:
  - self._report(number, None, str(fault))
  changes: message
  why: Only the problem's requirement label changes.
- file: syntax/body.py
  line: self._report(number, "file-layout", "an empty line stands inside the game's body")
  mutants:
  - self._report(number, None, "an empty line stands inside the game's body")
  changes: message
  why: Only the problem's requirement label changes.
- file: syntax/body.py
  line: '"statement-syntax",'
  mutants:
  - None,
  changes: message
  why: Only the problem's requirement label changes.
- file: syntax/body.py
  line: self._report(number, "variation-syntax", "a bracket line has - for its time, and holds nothing else")
  mutants:
  - self._report(number, None, "a bracket line has - for its time, and holds nothing else")
  changes: message
  why: Only the problem's requirement label changes.
- file: syntax/body.py
  line: self._report(number, "variation-syntax", "no variation is open at this level")
  mutants:
  - self._report(number, None, "no variation is open at this level")
  changes: message
  why: Only the problem's requirement label changes.
- file: syntax/body.py
  line: self._faults.report(number, requirement, message)
  mutants:
  - self._faults.report(number, None, message)
  changes: message
  why: Only the problem's requirement label changes.
- file: syntax/body.py
  line: return bool(parse_statement(grammar, text))
  mutants:
  - return bool(None)
  changes: message
  why: The answer only chooses between two labels and messages for the same line.
- file: syntax/causes.py
  line: Forms = frozenset[str | None]
  mutants:
  - Forms = None
  changes: nothing
  why: The alias is used only in annotations.
- file: syntax/causes.py
  line: UNKNOWN = Cause("?", "")
  mutants:
  - UNKNOWN = Cause("?", None)
  - UNKNOWN = Cause("?", "XXXX")
  changes: nothing
  why: An unknown cause's value only has to differ from every ID.
- file: syntax/characters.py
  line: faults.report(1, "utf8-encoding", "the file starts with a byte-order mark; save it as UTF-8 without one")
  mutants:
  - faults.report(1, None, "the file starts with a byte-order mark; save it as UTF-8 without one")
  changes: message
  why: Only the problem's requirement label changes.
- file: syntax/characters.py
  line: faults.report(text.count("\n", 0, crlf) + 1, "line-endings", "the line ends with CR LF; only LF ends a line")
  mutants:
  - faults.report(text.count("\n", 0, crlf) + 1, None, "the line ends with CR LF; only LF ends a line")
  changes: message
  why: Only the problem's requirement label changes.
- file: syntax/characters.py
  line: faults.report(text.count("\n", 0, crlf) + 1, "line-endings", "the line ends with CR LF; only LF ends a line")
  mutants:
  - faults.report(text.count("\n", None, crlf) + 1, "line-endings", "the line ends with CR LF; only LF ends a line")
  changes: nothing
  why: A start of None is a start of 0.
- file: syntax/characters.py
  line: faults.report(len(lines), "line-endings", "the last line does not end with LF")
  mutants:
  - faults.report(len(lines), None, "the last line does not end with LF")
  changes: message
  why: Only the problem's requirement label changes.
- file: syntax/characters.py
  line: faults.report(number, "utf8-encoding", f"the bytes at column {bad.end()} are not UTF-8")
  mutants:
  - faults.report(number, None, f"the bytes at column {bad.end()} are not UTF-8")
  changes: message
  why: Only the problem's requirement label changes.
- file: syntax/characters.py
  line: faults.report(number, "no-control-characters", f"control character U+{ord(bad[0]):04X} at column {bad.end()}")
  mutants:
  - faults.report(number, None, f"control character U+{ord(bad[0]):04X} at column {bad.end()}")
  changes: message
  why: Only the problem's requirement label changes.
- file: syntax/characters.py
  line: faults.report(number, "nfc-text", "the line is not in Unicode normal form NFC")
  mutants:
  - faults.report(number, None, "the line is not in Unicode normal form NFC")
  changes: message
  why: Only the problem's requirement label changes.
- file: syntax/cursor.py
  line: 'return _ESCAPE.sub(lambda match: "\n" if match[1] == "n" else match[1], text) if "\\" in text else text'
  mutants:
  - 'return _ESCAPE.sub(lambda match: "\n" if match[1] == "n" else match[1], text) if ("\\" in text) or True else text'
  changes: nothing
  why: Text with no backslash has no escape to replace.
- file: syntax/cursor.py
  line: 'if "" in tokens:'
  mutants:
  - 'if "XXXX" in tokens:'
  changes: message
  why: The next test rejects the same lines, as the unfinished token is missing from the joined text.
- file: syntax/cursor.py
  line: 'self.hypothetical: str | None = None'
  mutants:
  - 'self.hypothetical: str | None = ""'
  changes: nothing
  why: Until it holds an ID, the value is only tested for truth.
- file: syntax/events.py
  line: 'Reader = Callable[[Cursor, str], object] # given the statement''s subject: an ID or a player'
  mutants:
  - 'Reader = None # given the statement''s subject: an ID or a player'
  changes: nothing
  why: The alias is used only in annotations.
- file: syntax/events.py
  line: Verbs = dict[str, tuple[Forms, Reader]]
  mutants:
  - Verbs = None
  changes: nothing
  why: The alias is used only in annotations.
- file: syntax/events.py
  line: subject, verbs = "", _GAME_VERBS
  mutants:
  - subject, verbs = "XXXX", _GAME_VERBS
  changes: nothing
  why: The readers of these statements ignore the subject.
- file: syntax/events.py
  line: card = s.NewCard(id, "card", name, *_owner_and_zone(cursor), values.position(cursor), values.entering(cursor))
  mutants:
  - card = s.NewCard(id, None, name, *_owner_and_zone(cursor), values.position(cursor), values.entering(cursor))
  - card = s.NewCard(id, "XXcardXX", name, *_owner_and_zone(cursor), values.position(cursor), values.entering(cursor))
  - card = s.NewCard(id, "CARD", name, *_owner_and_zone(cursor), values.position(cursor), values.entering(cursor))
  changes: nothing
  why: 'Cards, tokens and copies are treated alike: nothing tests for these three sorts.'
- file: syntax/events.py
  line: token = s.NewCard(id, "token", cursor.string_or_unknown(), *_owner_and_zone(cursor), None, values.entering(cursor))
  mutants:
  - token = s.NewCard(id, None, cursor.string_or_unknown(), *_owner_and_zone(cursor), None, values.entering(cursor))
  - token = s.NewCard(id, "XXtokenXX", cursor.string_or_unknown(), *_owner_and_zone(cursor), None, values.entering(cursor))
  - token = s.NewCard(id, "TOKEN", cursor.string_or_unknown(), *_owner_and_zone(cursor), None, values.entering(cursor))
  changes: nothing
  why: 'Cards, tokens and copies are treated alike: nothing tests for these three sorts.'
- file: syntax/events.py
  line: return s.NewCard(id, "copy", name, *_owner_and_zone(cursor), None, values.entering(cursor), original)
  mutants:
  - return s.NewCard(id, None, name, *_owner_and_zone(cursor), None, values.entering(cursor), original)
  - return s.NewCard(id, "XXcopyXX", name, *_owner_and_zone(cursor), None, values.entering(cursor), original)
  - return s.NewCard(id, "COPY", name, *_owner_and_zone(cursor), None, values.entering(cursor), original)
  changes: nothing
  why: 'Cards, tokens and copies are treated alike: nothing tests for these three sorts.'
- file: syntax/events.py
  line: return s.Move(id, "play", values.zone(cursor), "battlefield", values.entering(cursor, may_attack=False))
  mutants:
  - return s.Move(id, None, values.zone(cursor), "battlefield", values.entering(cursor, may_attack=False))
  - return s.Move(id, "XXplayXX", values.zone(cursor), "battlefield", values.entering(cursor, may_attack=False))
  - return s.Move(id, "PLAY", values.zone(cursor), "battlefield", values.entering(cursor, may_attack=False))
  changes: nothing
  why: The verb is only compared with cast and move.
- file: syntax/events.py
  line: return s.Move(id, "play", values.zone(cursor), "battlefield", values.entering(cursor, may_attack=False))
  mutants:
  - return s.Move(id, "play", values.zone(cursor), "battlefield", values.entering(cursor, may_attack=None))
  changes: nothing
  why: The flag is only tested for truth.
- file: syntax/events.py
  line: return s.Special(id)
  mutants:
  - return s.Special(None)
  changes: nothing
  why: Nothing reads this statement's ID; the checks on references use the line's mentions.
- file: syntax/grammar.py
  line: Grammar = Callable[[Cursor], tuple[causes.Forms, object]]
  mutants:
  - Grammar = None
  changes: nothing
  why: The alias is used only in annotations.
- file: syntax/layout.py
  line: Numbered = tuple[int, str]
  mutants:
  - Numbered = None
  changes: nothing
  why: The alias is used only in annotations.
- file: syntax/layout.py
  line: faults.report(1, "file-layout", "the file is empty; expected at least one game")
  mutants:
  - faults.report(1, None, "the file is empty; expected at least one game")
  changes: message
  why: Only the problem's requirement label changes.
- file: syntax/layout.py
  line: faults.report(at, "file-layout", "expected a game's first tag, but the line is empty")
  mutants:
  - faults.report(at, None, "expected a game's first tag, but the line is empty")
  changes: message
  why: Only the problem's requirement label changes.
- file: syntax/layout.py
  line: at = _skip_empty_line(lines, at, faults, "between games")
  mutants:
  - at = _skip_empty_line(lines, at, faults, None)
  - at = _skip_empty_line(lines, at, faults, "XXbetween gamesXX")
  - at = _skip_empty_line(lines, at, faults, "BETWEEN GAMES")
  changes: message
  why: The words appear only in the message.
- file: syntax/layout.py
  line: faults.report(at, "file-layout", "an empty line follows the last game")
  mutants:
  - faults.report(at, None, "an empty line follows the last game")
  changes: message
  why: Only the problem's requirement label changes.
- file: syntax/layout.py
  line: at = _skip_empty_line(lines, at, faults, "after the tags")
  mutants:
  - at = _skip_empty_line(lines, at, faults, None)
  - at = _skip_empty_line(lines, at, faults, "XXafter the tagsXX")
  - at = _skip_empty_line(lines, at, faults, "AFTER THE TAGS")
  changes: message
  why: The words appear only in the message.
- file: syntax/layout.py
  line: faults.report(at, "file-layout", "the game has no result line (1-0, 0-1, 1/2-1/2 or * alone)")
  mutants:
  - faults.report(at, None, "the game has no result line (1-0, 0-1, 1/2-1/2 or * alone)")
  changes: message
  why: Only the problem's requirement label changes.
- file: syntax/layout.py
  line: faults.report(at + 1, "file-layout", f"expected an empty line {where}, but {wording.found(lines[at])}")
  mutants:
  - faults.report(at + 1, None, f"expected an empty line {where}, but {wording.found(lines[at])}")
  changes: message
  why: Only the problem's requirement label changes.
- file: syntax/lines.py
  line: _ABILITY = re.compile("( [a-z]+ of )(#[1-9][0-9]*)( .*)").fullmatch
  mutants:
  - _ABILITY = re.compile("XX( [a-z]+ of )(#[1-9][0-9]*)( .*)XX").fullmatch
  - _ABILITY = re.compile("( [A-Z]+ OF )(#[1-9][0-9]*)( .*)").fullmatch
  changes: nothing
  why: The shortcut is never taken, and the full parse gives the same line.
- file: syntax/lines.py
  line: 'if opening == "new ability " and (line := _read_ability(grammar, number, time, subject, rest)):'
  mutants:
  - 'if opening == "XXnew ability XX" and (line := _read_ability(grammar, number, time, subject, rest)):'
  - 'if opening == "NEW ABILITY " and (line := _read_ability(grammar, number, time, subject, rest)):'
  changes: nothing
  why: The shortcut is never taken, and the full parse gives the same line.
- file: syntax/lines.py
  line: stand_in = subject and "#1"
  mutants:
  - stand_in = subject and "XX#1XX"
  changes: nothing
  why: The text put together never parses as a statement without a comment, so the line is parsed in the ordinary way.
- file: syntax/lines.py
  line: head, _, tail = rest.rpartition(" by ")
  mutants:
  - head, _, tail = rest.partition(" by ")
  changes: nothing
  why: A line with ` by ` twice misses the shortcut, and the full parse gives the same line.
- file: syntax/lines.py
  line: cause = _id_cause(tail) if head else None
  mutants:
  - cause = None
  - cause = _id_cause(tail) if (head) and False else None
  changes: nothing
  why: The shortcut is never taken, and the full parse gives the same line.
- file: syntax/lines.py
  line: cause = _id_cause(tail) if head else None
  mutants:
  - cause = _id_cause(tail) if (head) or True else None
  changes: nothing
  why: With nothing before the cause, the shortcut's text never parses.
- file: syntax/lines.py
  line: 'parsed = cause and _shape(grammar, opening, stand_in, head, " by #1" if cause.form == "id" else " by cost:#1")'
  mutants:
  - parsed = None
  changes: nothing
  why: The shortcut is never taken, and the full parse gives the same line.
- file: syntax/lines.py
  line: 'parsed = cause and _shape(grammar, opening, stand_in, head, " by #1" if cause.form == "id" else " by cost:#1")'
  mutants:
  - 'parsed = cause and _shape(grammar, opening, head, " by #1" if cause.form == "id" else " by cost:#1")'
  - 'parsed = cause and _shape(grammar, opening, stand_in, " by #1" if cause.form == "id" else " by cost:#1")'
  - 'parsed = cause and _shape(grammar, opening, stand_in, head, "XX by #1XX" if cause.form == "id" else " by cost:#1")'
  - 'parsed = cause and _shape(grammar, opening, stand_in, head, " BY #1" if cause.form == "id" else " by cost:#1")'
  - 'parsed = cause and _shape(grammar, opening, stand_in, head, " by #1" if cause.form == "id" else "XX by cost:#1XX")'
  - 'parsed = cause and _shape(grammar, opening, stand_in, head, " by #1" if cause.form == "id" else " BY COST:#1")'
  changes: nothing
  why: The text put together never parses as a statement without a comment, so the line is parsed in the ordinary way.
- file: syntax/lines.py
  line: parsed = _shape(grammar, opening, stand_in, rest) or parse_statement(grammar, opening + subject + rest)
  mutants:
  - parsed = _shape(grammar, opening, rest) or parse_statement(grammar, opening + subject + rest)
  changes: nothing
  why: Without its ID the text has a stray space and never parses, so the whole line is parsed instead.
- file: syntax/lines.py
  line: match = _ABILITY(rest)
  mutants:
  - match = None
  changes: nothing
  why: The shortcut is never taken, and the full parse gives the same line.
- file: syntax/lines.py
  line: 'parsed = match and _shape(grammar, "new ability #1", match[1], "#1", match[3])'
  mutants:
  - parsed = None
  changes: nothing
  why: The shortcut is never taken, and the full parse gives the same line.
- file: syntax/lines.py
  line: 'parsed = match and _shape(grammar, "new ability #1", match[1], "#1", match[3])'
  mutants:
  - 'parsed = match and _shape("new ability #1", match[1], "#1", match[3])'
  - parsed = match and _shape(grammar, match[1], "#1", match[3])
  - 'parsed = match and _shape(grammar, "new ability #1", "#1", match[3])'
  - 'parsed = match and _shape(grammar, "new ability #1", match[1], match[3])'
  - 'parsed = match and _shape(grammar, "new ability #1", match[1], "#1", )'
  - 'parsed = match and _shape(grammar, "XXnew ability #1XX", match[1], "#1", match[3])'
  - 'parsed = match and _shape(grammar, "NEW ABILITY #1", match[1], "#1", match[3])'
  - 'parsed = match and _shape(grammar, "new ability #1", match[2], "#1", match[3])'
  - 'parsed = match and _shape(grammar, "new ability #1", match[1], "XX#1XX", match[3])'
  changes: nothing
  why: The text put together never parses as a statement without a comment, so the line is parsed in the ordinary way.
- file: syntax/lines.py
  line: 'if not match or not parsed:'
  mutants:
  - 'if match or not parsed:'
  changes: nothing
  why: The shortcut is never taken, and the full parse gives the same line.
- file: syntax/lines.py
  line: '@lru_cache(maxsize=64)'
  mutants:
  - '@lru_cache(maxsize=None)'
  - '@lru_cache(maxsize=65)'
  changes: nothing
  why: Only the size of a cache changes.
- file: syntax/lines.py
  line: match = _ID_CAUSE(text)
  mutants:
  - match = None
  changes: nothing
  why: The shortcut is never taken, and the full parse gives the same line.
- file: syntax/lines.py
  line: return _new_tuple(Cause, ("cost" if match[1] else "id", match[2])) if match else None
  mutants:
  - return _new_tuple(Cause, ("cost" if match[1] else "id", match[2])) if (match) and False else None
  - return _new_tuple(Cause, ) if match else None
  changes: nothing
  why: The shortcut is never taken, and the full parse gives the same line.
- file: syntax/lines.py
  line: '@lru_cache(maxsize=8192)'
  mutants:
  - '@lru_cache(maxsize=None)'
  - '@lru_cache(maxsize=8193)'
  changes: nothing
  why: Only the size of a cache changes.
- file: syntax/statements.py
  line: S = TypeVar("S", covariant=True)
  mutants:
  - S = TypeVar(None, covariant=True)
  - S = TypeVar("S", covariant=None)
  - S = TypeVar("S", )
  - S = TypeVar("XXSXX", covariant=True)
  - S = TypeVar("s", covariant=True)
  - S = TypeVar("S", covariant=False)
  changes: nothing
  why: The type variable's name and variance matter only to a type checker.
- file: syntax/statements.py
  line: 'Choice = tuple[Any, ...] # its keyword, then its values: ("symbol", "{B/P}", "life"), ("target", "#4", None)'
  mutants:
  - 'Choice = None # its keyword, then its values: ("symbol", "{B/P}", "life"), ("target", "#4", None)'
  changes: nothing
  why: The alias is used only in annotations.
- file: syntax/statements.py
  line: 'CounterCounts = tuple[tuple[str, int], ...] # sorted by name'
  mutants:
  - 'CounterCounts = None # sorted by name'
  changes: nothing
  why: The alias is used only in annotations.
- file: syntax/statements.py
  line: Mention = tuple[str, str | EllipsisType | None]
  mutants:
  - Mention = None
  changes: nothing
  why: The alias is used only in annotations.
- file: syntax/statements.py
  line: '@dataclass(slots=True, eq=False)'
  mutants:
  - '@dataclass(slots=None, eq=False)'
  - '@dataclass(slots=True, eq=None)'
  - '@dataclass(eq=False)'
  - '@dataclass(slots=True, )'
  - '@dataclass(slots=False, eq=False)'
  - '@dataclass(slots=True, eq=True)'
  changes: nothing
  why: Parses are never compared or hashed, and slots only save time and memory.
- file: syntax/statements.py
  line: 'plan: Any = None # the checker''s note of which rules apply'
  mutants:
  - 'plan: Any = "" # the checker''s note of which rules apply'
  changes: nothing
  why: The default is only tested for truth.
- file: syntax/statements.py
  line: 'position: Position | None = None'
  mutants:
  - 'position: Position | None = ""'
  changes: nothing
  why: Every caller gives a position, so the default is unused.
- file: syntax/statements.py
  line: 'original: str | None = None'
  mutants:
  - 'original: str | None = ""'
  changes: nothing
  why: The default is only looked up among the IDs, where neither value is found.
- file: syntax/statements.py
  line: New = NewCard | NewAbility | NewAbilityCopy | NewEffect | NewEmblem
  mutants:
  - New = None
  changes: nothing
  why: The alias is used only in annotations.
- file: syntax/statements.py
  line: 'reason: str | None = None'
  mutants:
  - 'reason: str | None = ""'
  changes: nothing
  why: The default is only compared with the words for a draw and a mill.
- file: syntax/statements.py
  line: 'position: Position | None = None'
  mutants:
  - 'position: Position | None = ""'
  changes: nothing
  why: Only play and cast use the default, and a position is read only for a move to a library.
- file: syntax/statements.py
  line: 'link: str | None = None'
  mutants:
  - 'link: str | None = ""'
  changes: nothing
  why: The default is only tested for truth.
- file: syntax/tags.py
  line: Tags = dict[str, Tag]
  mutants:
  - Tags = None
  changes: nothing
  why: The alias is used only in annotations.
- file: syntax/tags.py
  line: 'elif text.startswith("%"):'
  mutants:
  - 'elif text.startswith("XX%XX"):'
  changes: message
  why: Either branch reports the same line; only the label and message differ.
- file: syntax/tags.py
  line: faults.report(number, "file-layout", "an escape line stands among the tags")
  mutants:
  - faults.report(number, None, "an escape line stands among the tags")
  changes: message
  why: Only the problem's requirement label changes.
- file: syntax/tags.py
  line: faults.report(number, "tag-syntax", 'expected [Name "value"] and nothing else on the line')
  mutants:
  - faults.report(number, None, 'expected [Name "value"] and nothing else on the line')
  changes: message
  why: Only the problem's requirement label changes.
- file: syntax/tags.py
  line: faults.report(tag.line, "tag-order", f"the {tag.name} tag appears twice")
  mutants:
  - faults.report(tag.line, None, f"the {tag.name} tag appears twice")
  changes: message
  why: Only the problem's requirement label changes.
- file: syntax/tags.py
  line: '@lru_cache(maxsize=256)'
  mutants:
  - '@lru_cache(maxsize=None)'
  - '@lru_cache(maxsize=257)'
  changes: nothing
  why: Only the size of a cache changes.
- file: syntax/tags.py
  line: faults.report(first_line, "tag-order", f"the tags run out before the required {name} tag")
  mutants:
  - faults.report(first_line, None, f"the tags run out before the required {name} tag")
  changes: message
  why: Only the problem's requirement label changes.
- file: syntax/tags.py
  line: faults.report(tags[index].line, "tag-order", f"expected the {name} tag, but found {tags[index].name}")
  mutants:
  - faults.report(tags[index].line, None, f"expected the {name} tag, but found {tags[index].name}")
  changes: message
  why: Only the problem's requirement label changes.
- file: syntax/tags.py
  line: faults.report(tag.line, "tag-order", f"{tag.name} must come before {before.name}, in ASCII order")
  mutants:
  - faults.report(tag.line, None, f"{tag.name} must come before {before.name}, in ASCII order")
  changes: message
  why: Only the problem's requirement label changes.
- file: syntax/tags.py
  line: '"tag-values",'
  mutants:
  - None,
  changes: message
  why: Only the problem's requirement label changes.
- file: syntax/tags.py
  line: faults.report(tags["Player2"].line, "tag-values", "Player2 has the same name as Player1")
  mutants:
  - faults.report(tags["Player2"].line, None, "Player2 has the same name as Player1")
  changes: message
  why: Only the problem's requirement label changes.
- file: syntax/tags.py
  line: message = f"{tag.name} must list some of `{' '.join(FAMILIES)}`, in that order, each once"
  mutants:
  - message = None
  changes: message
  why: Only the message changes.
- file: syntax/tags.py
  line: message = f"{' and '.join(sorted(waived.intersection(families)))} is in both Omits and Partial"
  mutants:
  - message = None
  changes: message
  why: Only the message changes.
- file: syntax/tags.py
  line: problems.append(Problem(tag.line, 1, "core", "waiver-tags", message))
  mutants:
  - problems.append(Problem(tag.line, 1, None, "waiver-tags", message))
  - problems.append(Problem(tag.line, 1, "XXcoreXX", "waiver-tags", message))
  - problems.append(Problem(tag.line, 1, "CORE", "waiver-tags", message))
  changes: message
  why: Only the problem's level or requirement label changes.
- file: syntax/tags.py
  line: problems.append(Problem(tag.line, 1, "core", "waiver-tags", message))
  mutants:
  - problems.append(Problem(tag.line, 1, "core", None, message))
  changes: message
  why: Only the problem's requirement label changes.
- file: syntax/values.py
  line: T = TypeVar("T")
  mutants:
  - T = TypeVar(None)
  - T = TypeVar("XXTXX")
  - T = TypeVar("t")
  changes: nothing
  why: The type variable's name and variance matter only to a type checker.
- file: syntax/values.py
  line: return " ".join(listed)
  mutants:
  - return "XX XX".join(listed)
  changes: message
  why: Both sides of every comparison are joined in the same way, so only messages show the separator.
- file: syntax/lines.py
  line: _ID_CAUSE = re.compile("(cost:)?(#[1-9][0-9]*)").fullmatch
  mutants:
  - _ID_CAUSE = re.compile("XX(cost:)?(#[1-9][0-9]*)XX").fullmatch
  changes: nothing
  why: 'Speed only: the line is then parsed whole.'
- file: syntax/lines.py
  line: head, _, tail = rest.rpartition(" by ")
  mutants:
  - head, _, tail = rest.rpartition("XX by XX")
  changes: nothing
  why: 'Speed only: the line is then parsed whole.'
- file: syntax/tags.py
  line: 'if tag.name < before.name:'
  mutants:
  - 'if tag.name <= before.name:'
  changes: nothing
  why: Equal names are a repeated tag, which is reported on the same line with the same check.
- file: syntax/body.py
  line: return False
  mutants:
  - return True
  changes: message
  why: In _fits_another_parent it picks between two messages and labels of check 1, on the same line.
