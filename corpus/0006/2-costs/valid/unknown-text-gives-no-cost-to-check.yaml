title: Life for a mana ability with unknown text has a plain cause
why: Arena's writer knows no ability text and never marks life as a cost. Nothing in the file shows that this life was
  paid.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 32
  pools: {PlayerA: '{W}', PlayerB: ''}
  life: {PlayerA: 19}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{W}'}
      life_paid: 0
