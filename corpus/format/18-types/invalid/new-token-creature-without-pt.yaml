title: A new token on the battlefield has the creature type and no pt
why: A new token on the battlefield must give a pt when its types include creature.
requirements: [battlefield-types]
expect: invalid
lines: [30]
check: 18
twin: format/5-causes/valid/token-made-by-a-spell
