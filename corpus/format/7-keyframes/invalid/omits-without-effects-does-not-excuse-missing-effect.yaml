title: Omits without effects does not excuse a missing effect
why: The five other families do not stand in for effects.
requirements: [keyframe-matches-state]
expect: invalid
lines: [40]
check: 7
twin: format/7-keyframes/valid/omits-effects-excuses-missing-effect
