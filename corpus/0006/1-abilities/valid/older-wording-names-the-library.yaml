title: An ability whose cost names the library uses the stack
why: Deranged Assistant's older wording spells the move out and never says mill. It is still not a mana ability.
requirements: [mana-ability-kind]
rules: [605.1a]
not_oracle: [Deranged Assistant]
expect: valid
replay:
- line: 42
  pools: {PlayerA: '{C}', PlayerB: ''}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{C}'}
