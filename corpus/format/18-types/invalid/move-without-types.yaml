title: A move to the battlefield has no types
why: A move to the battlefield must give the object's types, if only as a question mark.
requirements: [battlefield-types]
expect: invalid
lines: [30]
check: 18
twin: format/18-types/valid/creature-resolves-with-types-and-pt
