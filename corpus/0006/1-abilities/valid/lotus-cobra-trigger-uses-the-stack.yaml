title: Lotus Cobra's trigger adds mana from the stack
why: A trigger that adds mana is a mana ability only if mana set it off, and this one comes from a land entering.
requirements: [mana-ability-kind, mana-ability-off-stack]
rules: [605.1b, 605.4a, 605.5a]
expect: valid
replay:
- line: 42
  pools: {PlayerA: '{U}', PlayerB: ''}
  objects:
    '#3':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{U}'}
