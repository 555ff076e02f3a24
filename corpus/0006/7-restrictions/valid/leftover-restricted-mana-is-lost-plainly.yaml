title: Leftover restricted mana is lost on a plain lose-mana line
why: A restriction does not change the mana's type, so the loss names only {C}.
requirements: [restriction-form]
rules: ['106.6']
expect: valid
replay:
- line: 34
  pools: {PlayerA: '{C}', PlayerB: ''}
- line: 37
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{C}{C}{C}', restriction: artifact spells only}
