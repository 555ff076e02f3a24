title: A move to the battlefield has a pt and no types
why: A pt does not imply the creature type; the types must be written.
requirements: [battlefield-types]
expect: invalid
lines: [30]
check: 18
twin: format/18-types/valid/creature-resolves-with-types-and-pt
