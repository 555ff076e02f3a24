title: A new token has a position
why: Only a card or a hidden card takes one.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/12-tapping/valid/created-tapped-then-untaps
