title: Talisman of Impulse's damage names an ID that is never introduced
why: The damage has a cause in form only, since no line creates that object.
requirements: [mana-effect-has-cause]
rules: [120.2b]
expect: invalid
lines: [37]
check: 5
twin: 0006/5-effects/valid/talisman-damage-explains-the-life-drop
