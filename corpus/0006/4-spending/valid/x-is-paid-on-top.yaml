title: Blaze is paid four mana with X at 3
why: X is no part of the printed amount.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h, 107.3a]
expect: valid
replay:
- line: 41
  objects:
    '#1': {paid: '{R}{R}{R}{R}'}
