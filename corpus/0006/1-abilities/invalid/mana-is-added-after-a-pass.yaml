title: A mana ability's mana is added after its controller passes
why: A pass closes the window even where no priority line is written.
requirements: [mana-ability-immediate]
rules: [605.3b]
expect: invalid
lines: [28-31]
also: [add-matches-text]
twin: 0006/1-abilities/valid/opponents-elves-make-mana-at-once
