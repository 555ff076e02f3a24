title: The life line starts as if the Talisman's damage line had already taken 1
why: A damage line changes no total, so the life line after it still starts from 20.
requirements: [mana-effect-changes-state]
rules: ['119.3']
expect: invalid
lines: [38]
check: 10
twin: 0006/5-effects/valid/talisman-damage-explains-the-life-drop
