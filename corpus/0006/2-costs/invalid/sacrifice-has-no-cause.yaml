title: A sacrifice for mana has no cause
why: The words as sacrifice say what kind of move it is, not what it paid for.
requirements: [mana-cost-has-cause]
rules: [602.2b]
expect: invalid
lines: [29]
check: 5
twin: 0006/2-costs/valid/lotus-petal-is-tapped-and-sacrificed
