title: Unmarked mana of unknown cause follows the Workshop's restricted mana
why: A line with a question mark for its cause is credited to no ability, so the Workshop's text does not bind it.
requirements: [restriction-recorded]
rules: ['106.6']
expect: valid
replay:
- line: 34
  pools: {PlayerA: '{C}{C}{C}{C}', PlayerB: ''}
  objects:
    '#4':
      added:
      - {player: PlayerA, mana: '{C}{C}{C}', restriction: artifact spells only}
