title: An Eldrazi Spawn is sacrificed for mana and then convokes
why: The token has not ceased yet, but it is in the graveyard, where it cannot be tapped.
requirements: [cost-tap-on-battlefield]
rules: ['118.10', '118.3', 702.51a]
report: https://github.com/phase-rs/phase/issues/9061
expect: invalid
lines: [37-51]
twin: 0006/2-costs/valid/spawn-is-sacrificed-and-bears-convoke
