- file: checker.py
  line: was_collecting = gc.isenabled()
  mutants:
  - was_collecting = None
  changes: nothing
  why: It only leaves the garbage collector off.
- file: checker.py
  line: 'return sorted([*faults.by_line.values(), *problems], key=lambda problem: (problem.line, problem.check or 20))'
  mutants:
  - 'return sorted([*faults.by_line.values(), *problems], key=lambda problem: (problem.line, problem.check or 21))'
  changes: nothing
  why: Both numbers sort after every check number.
- file: checker.py
  line: self.problems.append(Problem(number, 17, "core", "variations-close", "the variation is never closed"))
  mutants:
  - self.problems.append(Problem(number, 17, None, "variations-close", "the variation is never closed"))
  - self.problems.append(Problem(number, 17, "XXcoreXX", "variations-close", "the variation is never closed"))
  - self.problems.append(Problem(number, 17, "CORE", "variations-close", "the variation is never closed"))
  changes: message
  why: It changes only the problem's level label.
- file: checker.py
  line: self.problems.append(Problem(number, 17, "core", "variations-close", "the variation is never closed"))
  mutants:
  - self.problems.append(Problem(number, 17, "core", None, "the variation is never closed"))
  changes: message
  why: It changes only the problem's requirement label.
- file: checker.py
  line: self.problems.append(Problem(number, rule.check, rule.level, rule.requirement, message))
  mutants:
  - self.problems.append(Problem(number, rule.check, None, rule.requirement, message))
  changes: message
  why: It changes only the problem's level label.
- file: checker.py
  line: self.problems.append(Problem(number, rule.check, rule.level, rule.requirement, message))
  mutants:
  - self.problems.append(Problem(number, rule.check, rule.level, None, message))
  changes: message
  why: It changes only the problem's requirement label.
- file: rules.py
  line: Finding = str | tuple[int, str] | None
  mutants:
  - Finding = None
  changes: nothing
  why: It is used only in type annotations.
- file: rules.py
  line: Test = TypeVar("Test", bound=Callable[..., Finding])
  mutants:
  - Test = None
  - Test = TypeVar(None, bound=Callable[..., Finding])
  - Test = TypeVar("Test", bound=None)
  - Test = TypeVar("Test", )
  - Test = TypeVar("XXTestXX", bound=Callable[..., Finding])
  - Test = TypeVar("test", bound=Callable[..., Finding])
  - Test = TypeVar("TEST", bound=Callable[..., Finding])
  changes: nothing
  why: It is used only in type annotations.
- file: rules.py
  line: Tests = list[tuple[Callable[[Any, Any], Finding], Rule]]
  mutants:
  - Tests = None
  changes: nothing
  why: It is used only in type annotations.
- file: rules.py
  line: self.rules.append((test, Rule(requirement, on, given, check, level, needs_full_record)))
  mutants:
  - self.rules.append((test, Rule(None, on, given, check, level, needs_full_record)))
  changes: message
  why: It changes only the problem's requirement label.
- file: problems.py
  line: self.by_line[line] = Problem(line, 1, "core", requirement, message)
  mutants:
  - self.by_line[line] = Problem(line, 1, None, requirement, message)
  - self.by_line[line] = Problem(line, 1, "XXcoreXX", requirement, message)
  - self.by_line[line] = Problem(line, 1, "CORE", requirement, message)
  changes: message
  why: It changes only the problem's level label.
- file: problems.py
  line: self.by_line[line] = Problem(line, 1, "core", requirement, message)
  mutants:
  - self.by_line[line] = Problem(line, 1, "core", None, message)
  changes: message
  why: It changes only the problem's requirement label.
- file: limits.py
  line: 'super().__init__(f"refused: {what} is over the limit of {limit:,}")'
  mutants:
  - super().__init__(None)
  changes: message
  why: It changes only the message's text.
- file: limits.py
  line: raise LimitError(line, what, limit)
  mutants:
  - raise LimitError(line, None, limit)
  changes: message
  why: It changes only the message's text.
- file: limits.py
  line: 'if max(map(len, lines)) > MAX_DIGITS:'
  mutants:
  - 'if max(map(len, lines)) >= MAX_DIGITS:'
  changes: nothing
  why: A line of exactly MAX_DIGITS characters is within both limits, so the closer look finds nothing.
- file: __init__.py
  line: __all__ = [ "LEVELS", "LimitError", "Problem", "check", "decode", "printed_costs", "replay", "validate", "validate_bytes",
    ]
  mutants:
  - __all__ = None
  changes: nothing
  why: Nothing imports * from the module.
- file: __init__.py
  line: '"LEVELS",'
  mutants:
  - '"XXLEVELSXX",'
  - '"levels",'
  changes: nothing
  why: Nothing imports * from the module.
- file: __init__.py
  line: '"LimitError",'
  mutants:
  - '"XXLimitErrorXX",'
  - '"limiterror",'
  - '"LIMITERROR",'
  changes: nothing
  why: Nothing imports * from the module.
- file: __init__.py
  line: '"Problem",'
  mutants:
  - '"XXProblemXX",'
  - '"problem",'
  - '"PROBLEM",'
  changes: nothing
  why: Nothing imports * from the module.
- file: __init__.py
  line: '"check",'
  mutants:
  - '"XXcheckXX",'
  - '"CHECK",'
  changes: nothing
  why: Nothing imports * from the module.
- file: __init__.py
  line: '"decode",'
  mutants:
  - '"XXdecodeXX",'
  - '"DECODE",'
  changes: nothing
  why: Nothing imports * from the module.
- file: __init__.py
  line: '"printed_costs",'
  mutants:
  - '"XXprinted_costsXX",'
  - '"PRINTED_COSTS",'
  changes: nothing
  why: Nothing imports * from the module.
- file: __init__.py
  line: '"replay",'
  mutants:
  - '"XXreplayXX",'
  - '"REPLAY",'
  changes: nothing
  why: Nothing imports * from the module.
- file: __init__.py
  line: '"validate",'
  mutants:
  - '"XXvalidateXX",'
  - '"VALIDATE",'
  changes: nothing
  why: Nothing imports * from the module.
- file: __init__.py
  line: '"validate_bytes",'
  mutants:
  - '"XXvalidate_bytesXX",'
  - '"VALIDATE_BYTES",'
  changes: nothing
  why: Nothing imports * from the module.
- file: __init__.py
  line: Cards = Iterable[Mapping[str, Any]]
  mutants:
  - Cards = None
  changes: nothing
  why: It is used only in type annotations.
- file: __init__.py
  line: return data.decode("utf-8", "surrogateescape")
  mutants:
  - return data.decode("UTF-8", "surrogateescape")
  changes: nothing
  why: Names of encodings ignore case.
- file: __init__.py
  line: return [Problem(error.line, None, "core", "within-limits", str(error))]
  mutants:
  - return [Problem(error.line, None, None, "within-limits", str(error))]
  - return [Problem(error.line, None, "XXcoreXX", "within-limits", str(error))]
  - return [Problem(error.line, None, "CORE", "within-limits", str(error))]
  changes: message
  why: It changes only the problem's level label.
- file: __init__.py
  line: return [Problem(error.line, None, "core", "within-limits", str(error))]
  mutants:
  - return [Problem(error.line, None, "core", None, str(error))]
  - return [Problem(error.line, None, "core", "XXwithin-limitsXX", str(error))]
  - return [Problem(error.line, None, "core", "WITHIN-LIMITS", str(error))]
  changes: message
  why: It changes only the problem's requirement label.
- file: __init__.py
  line: check(text, None, observer=recorder)
  mutants:
  - check(text, observer=recorder)
  changes: nothing
  why: "Speed only: the rules do not change the game's state, and replay drops their problems."
