title: The next keyframe does not list a mana ability
why: No line ends the ability's ID, yet it is no part of the state that a keyframe shows.
requirements: [mana-ability-never-resolves, mana-ability-immediate]
rules: [605.3b]
expect: valid
replay:
- line: 30
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{G}'}
