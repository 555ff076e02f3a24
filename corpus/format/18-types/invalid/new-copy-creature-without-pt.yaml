title: A new copy on the battlefield has the creature type and no pt
why: A new copy on the battlefield must give a pt when its types include creature.
requirements: [battlefield-types]
expect: invalid
lines: [34]
check: 18
twin: format/18-types/valid/copy-on-the-battlefield-with-types
