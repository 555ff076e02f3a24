title: Reaper King announces five colours from the command zone and pays them
why: Five coloured halves make a cost of five mana.
requirements: [announced-card-cost-paid, announced-colors-paid]
rules: [601.2f, 601.2h, 107.4e]
report: https://github.com/magefree/mage/issues/6130
expect: valid
replay:
- line: 39
  objects:
    '#1': {paid: '{W}{U}{B}{R}{G}'}
