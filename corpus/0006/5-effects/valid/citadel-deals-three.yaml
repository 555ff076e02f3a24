title: Tarnished Citadel deals 3 damage and costs 3 life
why: The damage is the amount in the text, and the loss of life is the amount of the damage.
requirements: [mana-damage-amount, mana-damage-costs-life]
rules: [120.2b, 120.3a]
expect: valid
replay:
- line: 32
  life: {PlayerA: 17}
  objects:
    '#2': {life_paid: 0}
