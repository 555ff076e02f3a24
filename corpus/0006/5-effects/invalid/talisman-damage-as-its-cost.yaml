title: Talisman of Impulse's damage is recorded as the ability's cost
why: 'The damage stands after the colon: it is an effect of the ability, and nothing is paid with it.'
requirements: [mana-damage-is-no-cost]
rules: [120.2b]
expect: invalid
lines: [34-47]
twin: 0006/5-effects/valid/talisman-damage-explains-the-life-drop
