title: A keyframe lists an ID that was never introduced, outside a gap
why: The keyframe is compared here, so the comparison has to cope with a card that does not exist.
requirements: [keyframe-matches-state]
expect: invalid
lines: [32, 36]
check: [7, 3]
twin: format/18-types/valid/land-creature-is-played-with-toughness-that-is-not-its-power
