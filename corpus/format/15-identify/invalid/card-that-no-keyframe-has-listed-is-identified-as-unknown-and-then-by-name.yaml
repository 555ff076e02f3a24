title: A card that no keyframe has listed is identified as unknown and then by name
why: The question mark counts as its name from the line on which it stands.
requirements: [identify-hidden-only]
expect: invalid
lines: [30]
check: 15
twin: format/15-identify/valid/card-drawn-and-identified-in-one-turn-stays-named
