title: The life gained from Grove of the Burnwillows has no cause
why: A gain needs a cause as much as a loss does.
requirements: [mana-effect-has-cause]
rules: ['119.3']
expect: invalid
lines: [32]
check: 5
twin: 0006/5-effects/valid/grove-gives-the-opponent-life
