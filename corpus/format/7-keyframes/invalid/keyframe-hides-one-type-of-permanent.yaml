title: A keyframe hides the one type of a permanent
why: A question mark does not match a list, even a list of one.
requirements: [keyframe-matches-state]
expect: invalid
lines: [32]
check: 7
twin: format/18-types/valid/land-creature-is-played-with-toughness-that-is-not-its-power
