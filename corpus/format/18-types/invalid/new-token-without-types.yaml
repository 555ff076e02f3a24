title: A new token on the battlefield has no types
why: A new token on the battlefield must give the object's types, if only as a question mark.
requirements: [battlefield-types]
expect: invalid
lines: [30]
check: 18
twin: format/5-causes/valid/token-made-by-a-spell
