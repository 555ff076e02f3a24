title: Pristine Talisman's gain is caused by the ability's cost
why: What stands after the colon is no cost.
requirements: [mana-life-gain-recorded]
rules: ['119.3']
cards: [Pristine Talisman]
expect: invalid
lines: [27-31]
twin: 0006/5-effects/valid/pristine-talisman-gains-a-life
