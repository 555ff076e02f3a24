title: A mana ability sacrifices a spell's target before the spell fizzles
why: The source is in the graveyard when the mana is added, and the ability is complete before the fizzle line.
requirements: [mana-ability-immediate, mana-ability-never-resolves]
rules: [605.3b]
expect: valid
replay:
- line: 42
  pools: {PlayerA: '', PlayerB: '{R}'}
  objects:
    '#5':
      source: '#3'
      added:
      - {player: PlayerB, mana: '{R}'}
