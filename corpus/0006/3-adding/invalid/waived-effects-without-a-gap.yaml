title: A Forest adds {B} in a record that has only some effects, and no gap
why: Every card that could have made an effect since the first keyframe is in view. A start in mid-game is not such a
  gap.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Forest]
expect: invalid
lines: [34-37]
twin: 0006/3-adding/valid/gap-could-hide-an-effect
