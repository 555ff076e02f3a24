title: A copied name outlasts the battlefield because a keyframe listed it
why: Leaving the battlefield ends the name, however long the card has had it.
requirements: [object-names]
expect: invalid
lines: [52]
check: 4
twin: format/4-names/valid/copied-name-ends-with-move-after-keyframe-has-listed-it
