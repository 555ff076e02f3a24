title: A new token line stops after the word in
why: The line needs a zone next.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/12-tapping/valid/created-tapped-then-untaps
