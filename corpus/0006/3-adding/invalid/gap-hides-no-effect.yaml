title: A Forest adds {B} a turn after a gap
why: A gap hides an effect only until its turn ends, and the keyframe shows no card that could make a longer one.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Forest]
expect: invalid
lines: [34-37]
twin: 0006/3-adding/valid/gap-could-hide-an-effect
