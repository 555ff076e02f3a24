title: The life lost to a painland has an unknown cause
why: A question mark is a cause, and it may stand for the ability that caused the damage.
requirements: [mana-damage-life-cause, mana-effect-has-cause]
rules: ['119.3', 120.3a]
expect: valid
replay:
- line: 33
  pools: {PlayerA: '{R}', PlayerB: ''}
  life: {PlayerA: 19, PlayerB: 20}
  objects:
    '#3': {life_paid: 0}
