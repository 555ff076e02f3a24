title: A play line has the creature type and no pt
why: A play line must give a pt when its types include creature.
requirements: [battlefield-types]
expect: invalid
lines: [27]
check: 18
twin: format/18-types/valid/creature-land-played-with-pt
