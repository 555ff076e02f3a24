title: The subject of an unattach line has ended
why: The object is still on record, but no event may name it.
requirements: [ids-are-live]
expect: invalid
lines: [36]
check: 3
twin: format/5-causes/valid/equipment-unattached-by-a-spell
