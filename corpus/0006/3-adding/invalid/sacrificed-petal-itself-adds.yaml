title: A sacrificed Lotus Petal is the cause of its mana
why: It reached the graveyard in this step, but as a cost and not as a spell that resolved.
requirements: [add-cause]
rules: ['106.3']
expect: invalid
lines: [31]
twin: 0006/3-adding/valid/petal-adds-after-sacrifice
