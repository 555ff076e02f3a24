title: Burning-Tree Emissary is the cause of its trigger's mana
why: The spell resolved in this step, but it became a permanent, and a permanent is never the cause.
requirements: [add-cause]
rules: ['106.3']
expect: invalid
lines: [61]
twin: 0006/3-adding/valid/emissary-trigger-adds
