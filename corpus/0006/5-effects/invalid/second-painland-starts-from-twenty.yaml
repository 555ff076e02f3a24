title: A second painland starts from the total before the first one's damage
why: The first mana ability has already finished, so the total is 19 even though the cast is still going on.
requirements: [mana-effect-changes-state]
rules: ['119.3']
expect: invalid
lines: [41]
check: 10
twin: 0006/5-effects/valid/two-painlands-in-one-payment
