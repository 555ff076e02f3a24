title: Caged Sun triggers on mana being added, off the stack
why: The trigger never says "tapped for mana", yet mana being added is an event that makes a mana ability.
requirements: [mana-trigger-event, add-matches-text]
rules: [605.1b, '106.3', '106.4']
expect: valid
replay:
- line: 34
  objects:
    '#4':
      added:
      - {player: PlayerA, mana: '{G}'}
  pools: {PlayerA: '{G}{G}'}
