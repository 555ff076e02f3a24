title: Half of Azorius Signet's mana has an unknown cause
why: Mana that is added by ? may be the rest of what the ability makes.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
expect: valid
replay:
- line: 37
  objects:
    '#4':
      added:
      - {player: PlayerA, mana: '{W}'}
  pools: {PlayerA: '{W}{U}'}
