title: A move line stops after the word with
why: The line needs an ID next.
requirements: [statement-syntax]
expect: invalid
lines: [36]
check: 1
twin: format/3-ids/valid/exiled-with-a-live-permanent
