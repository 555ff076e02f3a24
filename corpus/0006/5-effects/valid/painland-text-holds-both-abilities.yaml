title: A painland's whole two-line text stands on its painless ability
why: A text of several lines does not say which ability was used, so the damage on its second line is not owed.
requirements: [mana-damage-recorded]
rules: ['119.3', 120.3a]
expect: valid
replay:
- line: 34
  pools: {PlayerA: '', PlayerB: ''}
  life: {PlayerA: 20, PlayerB: 20}
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{C}'}
