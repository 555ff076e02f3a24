title: Morophon takes off the white mana that Kitchen Finks has just announced
why: The line before the reduction is still the second symbol's announcement, not a choice made for the reduction.
requirements: [announcements-match-card]
rules: [601.2b]
cards: [Kitchen Finks]
expect: valid
replay:
- line: 44
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#1':
      symbols: ['{G/W} {W}', '{G/W} {W}']
      costs: ['{1}{W}{W}', '{1}{W}']
