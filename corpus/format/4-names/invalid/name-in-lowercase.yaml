title: A card's name is written in lowercase
why: Names are compared exactly.
requirements: [object-names]
expect: invalid
lines: [27]
check: 4
twin: format/3-ids/valid/keyframe-lists-a-card-that-is-then-played
