title: A lifelink gain directly follows the damage from Elves of Deep Shadow
why: The gain and the loss happen together, so either may be written first. Only the loss must have the ability as its
  cause.
requirements: [mana-damage-life-cause]
rules: [120.3a, 120.3f]
expect: valid
replay:
- line: 35
  life: {PlayerA: 21, PlayerB: 20}
- line: 36
  pools: {PlayerA: '{B}', PlayerB: ''}
  life: {PlayerA: 20, PlayerB: 20}
