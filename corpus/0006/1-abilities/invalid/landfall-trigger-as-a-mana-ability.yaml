title: Lotus Cobra's trigger has the kind mana
why: An ability word stands before Whenever, and the event is still a land entering.
requirements: [mana-trigger-event]
rules: [605.1b]
cards: [Forest, Lotus Cobra]
expect: invalid
lines: [30-32]
twin: 0006/1-abilities/valid/landfall-trigger-uses-the-stack
