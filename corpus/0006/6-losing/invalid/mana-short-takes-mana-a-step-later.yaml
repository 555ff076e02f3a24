title: Mana Short takes mana from the graveyard a step later
why: The spell did resolve, but it has left the stack and is no longer resolving.
requirements: [lose-cause]
rules: ['106.4']
expect: invalid
lines: [76]
twin: 0006/6-losing/valid/rule-takes-mana-made-after-mana-short
