title: A card type is in quotes
why: A string never stands for the token that it spells.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/3-ids/valid/keyframe-lists-a-card-that-is-then-played
