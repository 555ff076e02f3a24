title: Pristine Talisman gains 2 life under Boon Reflection
why: The game holds a card that changes gains of life.
requirements: [mana-life-gain-recorded]
rules: ['119.3']
expect: valid
replay:
- line: 33
  life: {PlayerA: 22}
