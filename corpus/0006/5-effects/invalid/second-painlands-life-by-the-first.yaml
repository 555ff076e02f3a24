title: The life lost to a second painland is credited to the first one's ability
why: The cause must be the ability that caused this damage, not just any mana ability.
requirements: [mana-damage-life-cause]
rules: [120.3a]
expect: invalid
lines: [32-43]
also: [mana-damage-costs-life]
twin: 0006/5-effects/valid/two-painlands-in-one-payment
