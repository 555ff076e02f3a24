title: Wild Growth's mana comes late in a partial mana record
why: A triggered mana ability is immediate too, and Partial does not excuse a line that is there but out of place.
requirements: [mana-ability-immediate]
rules: [605.3b, 605.4a]
expect: invalid
lines: [33-35]
twin: 0006/1-abilities/valid/wild-growth-triggers-off-the-stack
