title: Village Rites is paid {B} and a sacrifice
why: An additional cost with no mana in it leaves the amount as printed.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 37
  objects:
    '#1': {paid: '{B}'}
