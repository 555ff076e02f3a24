title: A painland's damage takes no life under Platinum Emperion
why: The damage is dealt and not prevented, and Platinum Emperion explains why no life line follows.
requirements: [mana-damage-costs-life, mana-damage-recorded]
rules: ['119.3', '119.8', 120.3a]
expect: valid
replay:
- line: 37
  life: {PlayerA: 20}
  pools: {PlayerA: ''}
