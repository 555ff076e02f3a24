title: A new token line stops after the word owner
why: The line needs a player next.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/12-tapping/valid/created-tapped-then-untaps
