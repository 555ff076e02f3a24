title: Wild Growth's trigger goes on the stack, under the card's whole text
why: With a whole card's text, it is the mana that shows which ability resolved.
requirements: [mana-trigger-event]
rules: [605.1b, 605.4a]
cards: [Forest, Wild Growth]
expect: invalid
lines: [32-37]
twin: 0006/1-abilities/valid/wild-growth-under-its-whole-text
