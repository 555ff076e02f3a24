title: Contamination reaches the battlefield in a gap
why: No event brings it out of the hand. The keyframe alone shows that the game holds it.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
expect: valid
replay:
- line: 31
  pools: {PlayerA: '{B}'}
