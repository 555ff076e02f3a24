title: A card that was introduced with its name is identified
why: Only an object from a new hidden line can be identified.
requirements: [identify-hidden-only]
expect: invalid
lines: [27]
check: 15
twin: format/3-ids/valid/keyframe-lists-a-card-that-is-then-played
