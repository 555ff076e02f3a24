title: A keyframe keeps the types and pt of a dead creature
why: A move takes types and pt from its line, and this one has none.
requirements: [keyframe-matches-state]
expect: invalid
lines: [36]
check: 7
twin: format/7-keyframes/valid/stolen-creature-dies-to-its-owners-graveyard
