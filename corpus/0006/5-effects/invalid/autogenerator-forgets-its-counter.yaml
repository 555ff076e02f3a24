title: Empowered Autogenerator's new counter is counted from none
why: The artifact already has one charge counter.
requirements: [mana-effect-changes-state]
rules: ['122.1']
expect: invalid
check: 10
lines: [29]
twin: 0006/5-effects/valid/autogenerator-gains-a-counter
