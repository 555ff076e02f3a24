title: Pristine Talisman gains no life
why: The text has no condition, so the gain needs a line.
requirements: [mana-life-gain-recorded]
rules: ['119.3']
cards: [Pristine Talisman]
expect: invalid
lines: [27-30]
twin: 0006/5-effects/valid/pristine-talisman-gains-a-life
