title: A countered Dark Ritual adds mana
why: The spell went from the stack to the graveyard in this step, but it never resolved.
requirements: [add-cause]
rules: ['106.3']
expect: invalid
lines: [44]
twin: 0006/3-adding/valid/dark-ritual-adds-while-resolving
