title: An unspent {G} is lost just after the next step begins
why: The pool empties as the old step ends, so the line belongs above the new step line.
requirements: [unspent-mana-is-lost]
rules: ['106.4', '500.5']
expect: invalid
lines: [34]
check: 11
twin: 0006/6-losing/valid/unspent-mana-lost-after-both-pass
