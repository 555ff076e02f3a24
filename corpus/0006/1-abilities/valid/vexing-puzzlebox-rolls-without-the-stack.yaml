title: Vexing Puzzlebox adds mana and rolls a die at once
why: A die roll does not stop an ability from being a mana ability. Only the trigger that the roll sets off uses the stack.
requirements: [mana-ability-off-stack, mana-ability-kind]
rules: [605.3b, 605.1a]
report: https://github.com/phase-rs/phase/pull/3244
expect: valid
replay:
- line: 32
  pools: {PlayerA: '{U}', PlayerB: ''}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{U}'}
