title: An old pt is none for a creature that has one
why: None is right only for an object with no pt.
requirements: [old-values-match]
expect: invalid
lines: [34]
check: 10
twin: format/5-causes/valid/equipment-attached-by-its-ability
