title: Ancient Tomb takes its controller from 1 life to -1
why: Damage is not a payment, so the player need not have the life to lose.
requirements: [mana-effect-changes-state, mana-damage-life-cause]
rules: ['119.3', 120.3a, 704.5a]
expect: valid
replay:
- line: 31
  pools: {PlayerA: '{C}{C}', PlayerB: ''}
  life: {PlayerA: -1, PlayerB: 9}
  objects:
    '#2': {life_paid: 0}
