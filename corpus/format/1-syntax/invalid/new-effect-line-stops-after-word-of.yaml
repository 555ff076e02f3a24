title: A new effect line stops after the word of
why: The line needs an ID next.
requirements: [statement-syntax]
expect: invalid
lines: [21]
check: 1
twin: format/3-ids/valid/delayed-trigger-from-a-live-effect
