title: Crypt Ghast's triggered mana ability has no cost lines
why: Its text speaks of tapping and has a mana symbol, but a trigger is not paid for. The tap is the cost of the Swamp's
  ability.
requirements: [mana-ability-cost-recorded]
rules: [602.2b, 605.1b]
expect: valid
replay:
- line: 34
  pools: {PlayerA: '{B}{B}', PlayerB: ''}
  objects:
    '#4':
      source: '#2'
      added:
      - {player: PlayerA, mana: '{B}'}
      paid: ''
