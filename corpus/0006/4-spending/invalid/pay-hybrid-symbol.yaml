title: Slippery Bogle is paid with a hybrid symbol
why: No mana is hybrid; the line names the colour that was spent.
requirements: [pay-event-form]
rules: ['106.4', '107.4']
expect: invalid
lines: [34]
check: 1
twin: 0006/4-spending/valid/hybrid-spell-paid-under-omits-costs
