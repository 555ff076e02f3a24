title: A Forest adds {B} after a gap, in a record that has all effects
why: The keyframe after the gap would list any effect that had begun.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Forest]
expect: invalid
lines: [34-37]
twin: 0006/3-adding/valid/gap-could-hide-an-effect
