title: Adarkar Wastes makes mana and deals its damage without the stack
why: A second sentence that deals damage leaves it a mana ability.
requirements: [mana-ability-kind]
rules: [605.1a]
expect: valid
replay:
- line: 32
  objects:
    '#2':
      added:
      - {player: PlayerA, mana: '{U}'}
      source: '#1'
  life: {PlayerA: 19}
