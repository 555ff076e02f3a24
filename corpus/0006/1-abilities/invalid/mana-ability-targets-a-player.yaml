title: A mana ability with unknown text targets a player
why: A player is a target too, and the target line shows the fault without the text.
requirements: [mana-ability-no-targets]
rules: [605.1a]
expect: invalid
lines: [28, 29]
twin: 0006/1-abilities/valid/witch-engine-adds-mana-and-targets-a-player
