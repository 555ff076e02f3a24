title: A tapped land is tapped though every family is omitted
why: No family waives the check of tapping, not even mana or costs.
requirements: [tap-state]
expect: invalid
lines: [29]
check: 12
twin: format/12-tapping/valid/land-untaps-taps-and-untaps
