title: Pristine Talisman's gain is caused by the Talisman
why: The cause of an effect is the ability, not its source.
requirements: [mana-life-gain-recorded]
rules: ['119.3']
cards: [Pristine Talisman]
expect: invalid
lines: [27-31]
twin: 0006/5-effects/valid/pristine-talisman-gains-a-life
