title: An attack line stops after the word attack
why: The line needs a player next.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/10-old-values/valid/poison-adds-to-the-keyframe-count
