title: Pristine Talisman gains 2 life
why: The gain is the amount in the text.
requirements: [mana-life-gain-recorded]
rules: ['119.3']
cards: [Pristine Talisman]
expect: invalid
lines: [27-31]
twin: 0006/5-effects/valid/pristine-talisman-gains-a-life
