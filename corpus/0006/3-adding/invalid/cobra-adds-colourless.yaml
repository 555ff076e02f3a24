title: Lotus Cobra's trigger adds colourless mana
why: A trigger on the stack is held to the types in its text, and colourless is no colour.
requirements: [add-matches-text]
rules: ['106.3', '106.1']
cards: [Forest, Lotus Cobra]
expect: invalid
lines: [30-37]
twin: 0006/1-abilities/valid/landfall-trigger-uses-the-stack
