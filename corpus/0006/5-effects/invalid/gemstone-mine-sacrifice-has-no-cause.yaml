title: Gemstone Mine is sacrificed with no cause
why: Every effect of a mana ability needs a cause, not only its damage and life changes.
requirements: [mana-effect-has-cause]
rules: [605.3b]
expect: invalid
lines: [34]
check: 5
twin: 0006/5-effects/valid/gemstone-mine-sacrifice-is-an-effect
