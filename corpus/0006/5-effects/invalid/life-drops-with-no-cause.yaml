title: Life drops from 20 to 19 with no cause while Sowing Mycospawn is cast
why: 'This is the gap that decision 0006 was written to close: the total falls and the line does not say why.'
requirements: [mana-effect-has-cause]
rules: ['119.3']
expect: invalid
lines: [38]
check: 5
twin: 0006/5-effects/valid/talisman-damage-explains-the-life-drop
