title: A mana ability's mana is added after a countered line
why: The resolution went on to counter the spell, so the mana ability must have been over by then.
requirements: [mana-ability-immediate]
rules: [605.3b]
expect: invalid
lines: [47-50]
also: [add-matches-text]
twin: 0006/1-abilities/valid/mana-ability-during-a-resolution
