title: Serra Angel is paid one mana of each colour beside Fist of Suns
why: The amount is the printed one, and a held card offers a cost with only one {W}.
requirements: [pay-colors]
rules: ['107.4', 601.2h, '118.9']
expect: valid
replay:
- line: 37
  objects:
    '#1': {paid: '{W}{U}{B}{R}{G}'}
