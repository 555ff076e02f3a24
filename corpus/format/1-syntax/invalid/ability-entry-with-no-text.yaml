title: An ability's stack entry has no text
why: The one string is the source's name, so the text or ? is missing.
requirements: [statement-syntax]
expect: invalid
lines: [32]
check: 1
twin: format/1-syntax/valid/emblem-with-unknown-text
