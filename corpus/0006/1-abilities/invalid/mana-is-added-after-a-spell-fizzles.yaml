title: A mana ability's mana is added after a fizzle line
why: A fizzle closes the window just as a resolution does.
requirements: [mana-ability-immediate]
rules: [605.3b]
expect: invalid
lines: [38-41]
also: [add-matches-text]
twin: 0006/1-abilities/valid/mana-ability-makes-a-spell-fizzle
