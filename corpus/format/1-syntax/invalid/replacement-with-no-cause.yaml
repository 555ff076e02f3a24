title: A replacement follows no cause
why: Replacements are part of the cause.
requirements: [statement-syntax]
expect: invalid
lines: [38]
check: [1, 5]
twin: format/1-syntax/valid/spell-with-priority-and-snapshot
