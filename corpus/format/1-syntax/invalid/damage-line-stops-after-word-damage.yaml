title: A damage line stops after the word damage
why: The line needs a player next.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/10-old-values/valid/poison-adds-to-the-keyframe-count
