title: A new effect line stops after the word controller
why: The line needs a player next.
requirements: [statement-syntax]
expect: invalid
lines: [21]
check: 1
twin: format/3-ids/valid/delayed-trigger-from-a-live-effect
