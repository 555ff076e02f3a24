title: Omen of the Forge's trigger carries the card's whole text on one line
why: The text has mana before a colon and does not start like a trigger. Its kind alone shows that the ability has no
  activation cost, so nothing is owed for it.
requirements: [pay-total]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 44
  pools: {PlayerA: ''}
  objects:
    '#1': {paid: '{R}{R}'}
    '#6': {source: '#1', paid: ''}
