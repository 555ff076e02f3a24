title: A mana ability answers a spell and is over before that spell resolves
why: The Elves' ability is the newest object, but Lightning Bolt is the top of the stack and resolves next.
requirements: [mana-ability-immediate, mana-ability-never-resolves]
rules: [605.3b]
expect: valid
replay:
- line: 44
  pools: {PlayerA: '', PlayerB: '{G}'}
  objects:
    '#5':
      source: '#3'
      added:
      - {player: PlayerB, mana: '{G}'}
