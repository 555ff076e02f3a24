title: An Island itself adds blue just after green mana was lost
why: It is not the lost mana being carried into the next step, so it needs a proper cause.
requirements: [add-cause]
rules: ['106.3']
expect: invalid
lines: [36]
twin: 0006/3-adding/valid/new-mana-follows-a-loss-in-the-last-step
