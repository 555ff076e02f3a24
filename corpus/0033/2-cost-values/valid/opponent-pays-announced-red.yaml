title: The second player pays Gut Shot's announced {R}
why: A Phyrexian symbol announced as mana is owed as one mana, by whoever casts the spell.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h]
cards: [Gut Shot]
expect: valid
replay:
- line: 39
  pools: {PlayerA: '', PlayerB: ''}
  life: {PlayerA: 20, PlayerB: 20}
  objects:
    '#1':
      paid: '{R}'
      life_paid: 0
      symbols: ['{R/P} {R}']
