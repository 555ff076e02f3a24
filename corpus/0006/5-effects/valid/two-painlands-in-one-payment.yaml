title: Two painlands each deal their own damage in one payment
why: The abilities' windows overlap, and each has its own damage line and life line.
requirements: [mana-effect-changes-state, mana-damage-life-cause, mana-damage-recorded]
rules: ['119.3', 120.3a]
expect: valid
replay:
- line: 36
  pools: {PlayerA: '{R}', PlayerB: ''}
  life: {PlayerA: 19, PlayerB: 20}
- line: 41
  pools: {PlayerA: '{R}{G}', PlayerB: ''}
  life: {PlayerA: 18, PlayerB: 20}
  objects:
    '#4': {source: '#1'}
    '#5': {source: '#2'}
