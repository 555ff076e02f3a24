title: Skirk Prospector is activated twice, and only the second sacrifice is recorded
why: With mana partial, the first cost may be absent. The source's own sacrifice rightly names the second activation.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 35
  pools: {PlayerA: '{R}{R}', PlayerB: ''}
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{R}'}
    '#4':
      added:
      - {player: PlayerA, mana: '{R}'}
