title: Wild Growth's trigger is a mana ability
why: A triggered mana ability has the kind mana and an ID of its own, and its source is the Aura, not the land.
requirements: [mana-ability-off-stack, mana-ability-identified]
rules: ['605.1', 605.1b, 605.4a]
expect: valid
replay:
- line: 34
  pools: {PlayerA: '{G}{G}', PlayerB: ''}
  objects:
    '#3':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{G}'}
    '#4':
      source: '#2'
      added:
      - {player: PlayerA, mana: '{G}'}
