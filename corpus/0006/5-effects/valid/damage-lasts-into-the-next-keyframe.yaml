title: The next keyframe keeps the life lost to Elves of Deep Shadow
why: The damage is dealt even though the mana is never spent, and its result outlasts the turn.
requirements: [mana-effect-changes-state, mana-damage-recorded]
rules: ['119.3', 120.3a]
expect: valid
replay:
- line: 31
  pools: {PlayerA: '{B}', PlayerB: ''}
  life: {PlayerA: 19, PlayerB: 20}
- line: 39
  pools: {PlayerA: '', PlayerB: ''}
  life: {PlayerA: 19, PlayerB: 20}
