title: Chandra's loyalty ability has the kind mana
why: A loyalty cost rules out a mana ability, as a target does.
requirements: [mana-ability-kind]
rules: [605.1a]
cards: ['Chandra, Torch of Defiance']
expect: invalid
lines: [27-30]
twin: 0006/1-abilities/valid/chandra-adds-mana-from-the-stack
