title: Partial without effects does not excuse a missing effect
why: The five other families do not stand in for effects.
requirements: [keyframe-matches-state]
expect: invalid
lines: [40]
check: 7
twin: format/7-keyframes/valid/partial-effects-excuses-missing-effect
