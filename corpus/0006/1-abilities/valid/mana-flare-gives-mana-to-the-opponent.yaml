title: One player's triggered mana ability adds mana for the other
why: PlayerB controls Mana Flare and its ability, but the mana goes to the player who tapped the land.
requirements: [mana-ability-off-stack, mana-ability-identified]
rules: ['605.1', 605.1b, 605.4a]
expect: valid
replay:
- line: 34
  pools: {PlayerA: '{U}{U}', PlayerB: ''}
  objects:
    '#4':
      source: '#2'
      added:
      - {player: PlayerA, mana: '{U}'}
