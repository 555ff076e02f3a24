title: Soulmender's ability has the kind mana
why: Nothing in its text could add mana.
requirements: [mana-ability-kind]
rules: [605.1a]
cards: [Soulmender]
expect: invalid
lines: [27-30]
twin: 0006/1-abilities/valid/ability-that-adds-no-mana-uses-the-stack
