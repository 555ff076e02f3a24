title: A free Frogmite is paid with a zero symbol
why: Zero is a cost value and not mana, so there is no pay line to write.
requirements: [pay-event-form]
rules: ['106.4', '107.4']
expect: invalid
lines: [40]
check: 1
twin: 0006/4-spending/valid/cost-reduced-to-zero
