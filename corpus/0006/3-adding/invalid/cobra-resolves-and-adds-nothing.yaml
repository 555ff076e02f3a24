title: Lotus Cobra's trigger resolves and adds nothing
why: The text is this one ability, and its mana is not optional.
requirements: [add-matches-text]
rules: ['106.3']
cards: [Forest, Lotus Cobra]
expect: invalid
lines: [30-36]
twin: 0006/1-abilities/valid/landfall-trigger-uses-the-stack
