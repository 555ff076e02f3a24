title: Pristine Talisman gains no life in a record that omits damage
why: A gain of life is not damage, so the tag does not excuse it.
requirements: [mana-life-gain-recorded]
rules: ['119.3']
cards: [Pristine Talisman]
expect: invalid
lines: [28-31]
twin: 0006/5-effects/valid/pristine-talisman-gains-a-life
