title: The subject of an attach line has ended
why: The object is still on record, but no event may name it.
requirements: [ids-are-live]
expect: invalid
lines: [34]
check: 3
twin: format/5-causes/valid/equipment-attached-by-its-ability
