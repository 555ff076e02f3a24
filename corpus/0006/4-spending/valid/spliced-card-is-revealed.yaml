title: Opt is paid four mana as Everdream is revealed from hand
why: Splice raises a cost from the hand, so a card that is revealed there is held.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h, 702.47a]
expect: valid
replay:
- line: 43
  objects:
    '#1': {paid: '{U}{U}{U}{U}'}
