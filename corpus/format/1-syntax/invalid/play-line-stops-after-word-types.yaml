title: A play line stops after the word types
why: The line needs a list of types next.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/3-ids/valid/keyframe-lists-a-card-that-is-then-played
