title: Deathrite Shaman's ability has the kind mana, and no target line
why: The text has a target, so it is no mana ability, whether or not a line records the target.
requirements: [mana-ability-kind]
rules: [605.1a, 605.5a]
cards: [Deathrite Shaman, Wooded Foothills]
expect: invalid
lines: [29-33]
twin: 0006/3-adding/valid/deathrite-adds-one-as-it-resolves
