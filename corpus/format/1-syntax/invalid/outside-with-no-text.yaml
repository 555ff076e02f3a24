title: The outside zone has no text
why: The word outside is always followed by a string.
requirements: [statement-syntax]
expect: invalid
lines: [31]
check: 1
twin: format/1-syntax/valid/companion-from-outside-the-game
