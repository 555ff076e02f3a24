title: A mana ability is activated while Mana Leak resolves
why: A player who is asked to pay may make mana in mid-resolution. The window opens after the resolve line and closes
  at the countered line.
requirements: [mana-ability-immediate, mana-ability-never-resolves]
rules: [605.3a, 605.3b]
expect: valid
replay:
- line: 52
  pools: {PlayerA: '{G}', PlayerB: '{C}'}
  objects:
    '#8':
      source: '#2'
      added:
      - {player: PlayerA, mana: '{G}'}
