title: Chromatic Sphere's ability uses the stack
why: Since the rules of 2026-08-07, drawing a card keeps it from being a mana ability. Its mana comes when it resolves.
requirements: [mana-ability-kind, mana-ability-immediate, add-cause]
rules: [605.1a, 605.3b, '106.3']
report: https://github.com/Card-Forge/forge/pull/11778
expect: valid
replay:
- line: 44
  pools: {PlayerA: '', PlayerB: ''}
- line: 49
  pools: {PlayerA: '{R}', PlayerB: ''}
  objects:
    '#4':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{R}'}
      paid: '{U}'
