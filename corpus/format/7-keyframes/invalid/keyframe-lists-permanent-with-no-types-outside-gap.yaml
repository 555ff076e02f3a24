title: A keyframe lists a permanent with no types, outside a gap
why: The keyframe is compared here, so the comparison has to cope with the missing list.
requirements: [keyframe-matches-state]
expect: invalid
lines: [32, 36]
check: [7, 18]
twin: format/18-types/valid/land-creature-is-played-with-toughness-that-is-not-its-power
