title: Generator Servant's rider acts long after its mana ability's window
why: The rider waits until the mana is spent, so the ability rightly causes an effect after another spell has resolved.
requirements: [restriction-form, restriction-recorded, mana-ability-immediate]
rules: ['106.6', 605.3b]
expect: valid
replay:
- line: 54
  pools: {PlayerA: '{C}', PlayerB: ''}
  objects:
    '#5':
      added:
      - {player: PlayerA, mana: '{C}{C}', restriction: a creature spell that it pays for gains haste}
    '#7': {source: '#1'}
    '#3': {paid: '{G}{C}'}
