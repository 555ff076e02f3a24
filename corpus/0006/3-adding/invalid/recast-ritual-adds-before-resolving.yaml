title: A recast Dark Ritual adds mana before its second resolution
why: Having resolved earlier in the step does not count once the card is cast again.
requirements: [add-cause]
rules: ['106.3']
expect: invalid
lines: [58, 59]
twin: 0006/3-adding/valid/ritual-cast-twice-adds-twice
