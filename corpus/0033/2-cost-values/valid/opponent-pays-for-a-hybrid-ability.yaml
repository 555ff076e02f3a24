title: The second player pays Boros Reckoner's ability with the announced {W}
why: The hybrid symbol in the activation cost is one mana, from the activating player's pool.
requirements: [announced-ability-cost-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 43
  pools: {PlayerA: '', PlayerB: '{W}'}
  objects:
    '#4':
      paid: '{W}'
      life_paid: 0
      symbols: ['{R/W} {W}']
