title: Wild Growth's trigger goes on the stack
why: It triggers on a mana ability, could add mana and has no target, so it is a mana ability.
requirements: [mana-trigger-event]
rules: [605.1b, 605.4a]
cards: [Forest, Wild Growth]
expect: invalid
lines: [32-37]
twin: 0006/1-abilities/valid/wild-growth-under-its-whole-text
