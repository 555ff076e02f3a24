title: Pristine Talisman adds {C} and gains 1 life
why: The gain is an event caused by the ability.
requirements: [mana-life-gain-recorded]
rules: ['119.3']
expect: valid
replay:
- line: 31
  life: {PlayerA: 21}
  objects:
    '#2':
      added:
      - {player: PlayerA, mana: '{C}'}
