title: Witch Engine's effect starts with Add but targets a player
why: The target comes in a later sentence, and still keeps the ability on the stack.
requirements: [mana-ability-no-targets, mana-ability-kind]
rules: [605.1a]
expect: valid
replay:
- line: 34
  pools: {PlayerA: '{B}{B}{B}{B}', PlayerB: ''}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{B}{B}{B}{B}'}
