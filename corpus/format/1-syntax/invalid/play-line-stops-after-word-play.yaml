title: A play line stops after the word play
why: The line needs the word from next.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/3-ids/valid/keyframe-lists-a-card-that-is-then-played
