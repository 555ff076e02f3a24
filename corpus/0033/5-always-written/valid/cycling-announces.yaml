title: The second player announces {R} to cycle Monstrous Carabid
why: An ability activated from the hand announces the symbol in its reminder text's cost.
requirements: [ability-symbols-announced]
rules: [601.2b, 602.2b, 702.29a]
expect: valid
replay:
- line: 39
  pools: {PlayerB: ''}
  objects:
    '#3':
      paid: '{R}'
      life_paid: 0
      symbols: ['{B/R} {R}']
