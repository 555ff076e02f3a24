title: A mana ability's mana is added after another object's resolve line
why: Nothing can resolve between a mana ability's activation and its mana.
requirements: [mana-ability-immediate]
rules: [605.3b]
expect: invalid
lines: [38-41]
also: [add-matches-text]
twin: 0006/1-abilities/valid/mana-is-made-just-before-a-spell-resolves
