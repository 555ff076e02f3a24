title: A new token line stops after its name
why: The line needs the word owner next.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/12-tapping/valid/created-tapped-then-untaps
