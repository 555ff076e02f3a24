title: A copy's mana is credited to the original below it
why: Something is resolving, but it is not the spell that the line names.
requirements: [add-cause]
rules: ['106.3']
expect: invalid
lines: [64]
twin: 0006/3-adding/valid/copied-ritual-adds
