title: Burning-Tree Emissary's trigger adds mana as it resolves
why: A trigger that does not come from making mana uses the stack, and is a cause of mana while it resolves.
requirements: [add-cause, mana-ability-kind, mana-ability-off-stack]
rules: ['106.3', 605.5a, 605.1b, 605.4a]
cards: [Burning-Tree Emissary]
expect: valid
replay:
- line: 60
  pools: {PlayerA: ''}
- line: 61
  pools: {PlayerA: '{R}{G}'}
  objects:
    '#6':
      source: '#3'
      added:
      - {player: PlayerA, mana: '{R}{G}'}
    '#3':
      added: []
