title: A painland has no damage line in a stretch marked incomplete
why: From an incomplete line to the next keyframe any event may be missing, even when the window closes.
requirements: [mana-damage-recorded]
rules: ['119.3', 120.3a]
expect: valid
replay:
- line: 37
  life: {PlayerA: 19, PlayerB: 20}
