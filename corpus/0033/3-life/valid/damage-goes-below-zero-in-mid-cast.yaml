title: Ancient Tomb takes a player to -1 life while they cast Dismember
why: Damage may take a total below 0 during a cast. Only a payment may not.
requirements: [life-affordable]
rules: ['119.4', 120.3a]
expect: valid
replay:
- line: 50
  pools: {PlayerA: '{C}'}
  life: {PlayerA: -1}
  objects:
    '#1': {paid: '{B}{B}{C}', life_paid: 0}
