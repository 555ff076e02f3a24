title: An unknown top-level word has the rest of a turn line
why: The last keyword is not a default for unknown words.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/first-turn-after-the-pregame
