title: A painland's damage has an unknown cause
why: A question mark may stand for the ability, so the line counts as the damage that its text promises.
requirements: [mana-damage-cause, mana-damage-recorded, mana-damage-life-cause, mana-effect-has-cause]
rules: ['119.3', 120.2b, 120.3a]
expect: valid
replay:
- line: 33
  pools: {PlayerA: '{R}', PlayerB: ''}
  life: {PlayerA: 19, PlayerB: 20}
