title: The life lost to a Talisman names an ability that does not exist yet
why: A cause must have been introduced already; this ID is created only on the next line.
requirements: [mana-effect-has-cause]
rules: ['119.3']
expect: invalid
lines: [38]
check: 5
twin: 0006/5-effects/valid/talisman-damage-explains-the-life-drop
