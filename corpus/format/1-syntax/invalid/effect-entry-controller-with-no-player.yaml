title: A keyframe's effect entry has no player after controller
why: An effect entry repeats its controller in full.
requirements: [statement-syntax]
expect: invalid
lines: [43]
check: 1
twin: format/1-syntax/valid/effect-sets-up-a-delayed-trigger
