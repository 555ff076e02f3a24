title: An effect entry stops after the word effect
why: The line needs the word of next.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/3-ids/valid/delayed-trigger-from-a-live-effect
