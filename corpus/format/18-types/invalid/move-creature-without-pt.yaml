title: A move to the battlefield has the creature type and no pt
why: A move to the battlefield must give a pt when its types include creature.
requirements: [battlefield-types]
expect: invalid
lines: [30]
check: 18
twin: format/18-types/valid/creature-resolves-with-types-and-pt
