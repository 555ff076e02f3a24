title: The record stops with restricted mana still in the pool
why: The restriction is known as soon as the mana is added, before anything is spent.
requirements: [restriction-recorded]
rules: ['106.6']
expect: valid
replay:
- line: 31
  pools: {PlayerA: '{C}{C}{C}', PlayerB: ''}
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{C}{C}{C}', restriction: artifact spells only}
