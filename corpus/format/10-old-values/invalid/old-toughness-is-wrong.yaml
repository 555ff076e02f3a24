title: An old pt has the wrong toughness
why: The creature is 2/2; a matching power is not enough.
requirements: [old-values-match]
expect: invalid
lines: [34]
check: 10
twin: format/5-causes/valid/equipment-attached-by-its-ability
