title: A keyframe's effect entry lacks the word of
why: A keyframe's effect entry needs the word of, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [43]
check: 1
twin: format/1-syntax/valid/effect-sets-up-a-delayed-trigger
