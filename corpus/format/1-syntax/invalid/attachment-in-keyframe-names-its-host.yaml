title: An attachment in a keyframe names its host
why: The field takes a bare ID.
requirements: [statement-syntax]
expect: invalid
lines: [29]
check: 1
twin: format/5-causes/valid/equipment-unattached-by-a-spell
