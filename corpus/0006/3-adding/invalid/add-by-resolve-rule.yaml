title: Dark Ritual's mana is caused by the resolve rule
why: The rule moves the spell afterwards; the spell itself makes the mana.
requirements: [add-cause]
rules: ['106.3']
expect: invalid
lines: [43]
twin: 0006/3-adding/valid/dark-ritual-adds-while-resolving
