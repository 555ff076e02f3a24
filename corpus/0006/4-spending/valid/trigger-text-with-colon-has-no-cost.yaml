title: Prophetic Prism's trigger carries the card's whole text on one line
why: The text has mana before a colon, but a triggered ability has no activation cost, so nothing is owed when it goes
  on the stack.
requirements: [pay-total]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 38
  pools: {PlayerA: ''}
  objects:
    '#1': {paid: '{C}{C}'}
    '#4': {source: '#1', paid: ''}
