title: Ancient Tomb deals 1 damage through Urza's Armor
why: A writer may give only the damage that got through.
requirements: [mana-damage-amount]
rules: [120.2b]
expect: valid
replay:
- line: 34
  life: {PlayerA: 19}
