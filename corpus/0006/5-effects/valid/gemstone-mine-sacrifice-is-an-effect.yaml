title: Gemstone Mine is sacrificed by its mana ability's effect
why: The sacrifice stands after the colon, so it is an ordinary move caused by the ability and not by its cost.
requirements: [mana-effect-has-cause, mana-effect-changes-state]
rules: [605.3b]
expect: valid
replay:
- line: 34
  pools: {PlayerA: '{R}', PlayerB: ''}
  objects:
    '#3':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{R}'}
