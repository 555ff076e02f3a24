title: A painland's damage gives a poison counter under Phyrexian Unlife
why: Phyrexian Unlife explains why poison, an ordinary event of the ability, stands where the loss of life would.
requirements: [mana-damage-costs-life, mana-damage-recorded]
rules: ['119.3', 120.3a, 120.3b]
expect: valid
replay:
- line: 38
  life: {PlayerA: 0}
  pools: {PlayerA: ''}
