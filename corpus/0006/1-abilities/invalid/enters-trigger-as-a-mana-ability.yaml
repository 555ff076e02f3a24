title: Crumbling Vestige's enters trigger has the kind mana
why: 'Adding mana is not enough: a trigger is a mana ability only if mana sets it off.'
requirements: [mana-trigger-event]
rules: [605.1b]
cards: [Crumbling Vestige]
report: https://github.com/magefree/mage/issues/2557
expect: invalid
lines: [28-30]
twin: 0006/1-abilities/valid/vestige-trigger-uses-the-stack
