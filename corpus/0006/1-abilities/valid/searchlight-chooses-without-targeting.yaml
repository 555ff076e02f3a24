title: Spectral Searchlight chooses the opponent, who adds the mana
why: Choosing a player is not targeting, so this is a mana ability, and its text lets another player add the mana.
requirements: [mana-ability-kind, add-matches-text]
rules: [605.1a, '106.3', '106.4']
expect: valid
replay:
- line: 31
  objects:
    '#2':
      added:
      - {player: PlayerB, mana: '{R}'}
  pools: {PlayerA: '', PlayerB: '{R}'}
