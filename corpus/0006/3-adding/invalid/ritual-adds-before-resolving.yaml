title: Dark Ritual adds mana one line before it resolves
why: A spell that is only waiting on the stack has no effect yet.
requirements: [add-cause]
rules: ['106.3']
expect: invalid
lines: [42, 43]
twin: 0006/3-adding/valid/dark-ritual-adds-while-resolving
