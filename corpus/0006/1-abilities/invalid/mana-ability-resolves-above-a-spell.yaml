title: A mana ability resolves as if it were above the spell it pays for
why: 'Being the newest object does not put it on top: the top of the stack is Lightning Bolt.'
requirements: [mana-ability-never-resolves]
rules: [605.3b]
expect: invalid
lines: [35]
check: 8
twin: 0006/1-abilities/valid/snapshot-leaves-out-the-mana-ability
