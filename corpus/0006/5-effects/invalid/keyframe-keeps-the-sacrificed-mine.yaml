title: The next keyframe keeps a Gemstone Mine that its own ability sacrificed
why: A move caused by a mana ability changes the state like any other move.
requirements: [mana-effect-changes-state]
rules: [605.3b]
expect: invalid
lines: [43]
check: 7
twin: 0006/5-effects/valid/gemstone-mine-sacrifice-is-an-effect
