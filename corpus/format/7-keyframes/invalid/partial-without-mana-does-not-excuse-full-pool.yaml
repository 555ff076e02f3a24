title: Partial without mana does not excuse a full pool
why: The five other families do not stand in for mana.
requirements: [keyframe-matches-state]
expect: invalid
lines: [32]
check: 7
twin: format/7-keyframes/valid/partial-mana-excuses-full-pool
