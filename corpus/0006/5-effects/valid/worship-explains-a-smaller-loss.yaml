title: Ancient Tomb's 2 damage costs 1 life under Worship
why: The damage is dealt in full, and a held card explains why the total stops at 1.
requirements: [mana-damage-costs-life]
rules: [120.3a]
expect: valid
replay:
- line: 36
  life: {PlayerA: 1}
