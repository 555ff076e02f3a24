title: Kitchen Finks announces its symbols though nothing changes its cost
why: The choices are written on every cast, not only when a cost line needs them.
requirements: [card-symbols-announced, snapshot-shows-only-announced]
rules: [601.2b]
cards: [Kitchen Finks]
expect: valid
replay:
- line: 46
  pools: {PlayerA: ''}
  objects:
    '#1':
      paid: '{W}{G}{G}'
      life_paid: 0
      symbols: ['{G/W} {G}', '{G/W} {W}']
      costs: []
