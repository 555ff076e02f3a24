title: A player at 1 life concedes before a painland's damage is recorded
why: The game ends inside the ability's window, so no damage line is owed.
requirements: [mana-damage-recorded]
rules: ['119.3', 120.3a]
expect: valid
replay:
- line: 29
  pools: {PlayerA: '{R}', PlayerB: ''}
  life: {PlayerA: 1, PlayerB: 12}
