title: City of Brass deals its damage through a separate trigger on the stack
why: The trigger is no mana ability, so its damage rightly waits until it resolves, after both windows have closed.
requirements: [mana-damage-cause, mana-damage-life-cause, mana-damage-recorded]
rules: ['119.3', 120.2b, 120.3a, 605.5a]
expect: valid
replay:
- line: 36
  pools: {PlayerA: '', PlayerB: ''}
  life: {PlayerA: 20, PlayerB: 20}
- line: 48
  life: {PlayerA: 19, PlayerB: 20}
  objects:
    '#3':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{R}'}
    '#4':
      source: '#1'
      added: []
