title: Forbidden Orchard's mana ability and its targeted trigger have separate IDs
why: One permanent is the source of both. The IDs show that the mana belongs to one ability and the target to the other.
requirements: [mana-ability-no-targets, mana-ability-identified]
rules: ['605.1', 605.1a, 605.5a]
expect: valid
replay:
- line: 32
  pools: {PlayerA: '{U}', PlayerB: ''}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{U}'}
    '#3':
      source: '#1'
      added: []
