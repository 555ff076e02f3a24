title: Half of Ancient Tomb's damage is written as prevented
why: Only the damage that is dealt costs life.
requirements: [mana-damage-amount, mana-damage-costs-life]
rules: [120.2b, 120.3a]
expect: valid
replay:
- line: 35
  life: {PlayerA: 19}
