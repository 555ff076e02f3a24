title: Eladamri's Vineyard adds its mana from the stack
why: A trigger at the start of a phase waits for both players to pass.
requirements: [mana-trigger-event]
rules: [605.1b]
expect: valid
replay:
- line: 33
  objects:
    '#2':
      added:
      - {player: PlayerA, mana: '{G}{G}'}
