title: Centaur Courser is paid its printed {2}{G}
why: With no cost line, the printed cost is the total.
requirements: [spell-cost-paid, pay-colors]
rules: [601.2f, 601.2h, '107.4']
expect: valid
untidy: [mana-order]
replay:
- line: 41
  objects:
    '#1': {paid: '{G}{C}{C}'}
  pools: {PlayerA: ''}
