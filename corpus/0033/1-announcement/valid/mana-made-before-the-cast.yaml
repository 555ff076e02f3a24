title: Dryad Militant announces with its mana already in the pool
why: The land's tap is a cost of the mana ability, so the spell's own payment has not begun.
requirements: [announcement-timing]
rules: [601.2b]
expect: valid
replay:
- line: 36
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#1':
      symbols: ['{G/W} {G}']
      paid: '{G}'
