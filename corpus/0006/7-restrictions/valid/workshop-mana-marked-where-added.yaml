title: Mishra's Workshop's mana carries its restriction on the add line
why: The restriction is written once, in the writer's own words. The mana is ordinary colourless in the pool and on the
  pay line.
requirements: [restriction-form, restriction-recorded]
rules: ['106.6']
expect: valid
replay:
- line: 31
  pools: {PlayerA: '{C}{C}{C}', PlayerB: ''}
  objects:
    '#3':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{C}{C}{C}', restriction: artifact spells only}
- line: 33
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#2': {paid: '{C}{C}{C}'}
