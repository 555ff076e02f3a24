title: A keyframe entry has no text after emblem
why: In an entry, the word emblem needs the emblem's text.
requirements: [statement-syntax]
expect: invalid
lines: [38]
check: 1
twin: format/1-syntax/valid/loyalty-ability-makes-an-emblem
