title: A Forest's mana ability has an ID, a kind, a source and a text
why: 'The plainest activation: the ability gets the next ID, does its work at once, and leaves the stack empty.'
requirements: [mana-ability-identified, mana-ability-never-resolves, mana-ability-off-stack, mana-ability-kind, mana-ability-immediate]
rules: ['605.1', 605.3b, 605.1a]
expect: valid
replay:
- line: 30
  pools: {PlayerA: '{G}', PlayerB: ''}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{G}'}
