title: A play line has no types
why: A play line must give the object's types, if only as a question mark.
requirements: [battlefield-types]
expect: invalid
lines: [27]
check: 18
twin: format/18-types/valid/creature-land-played-with-pt
