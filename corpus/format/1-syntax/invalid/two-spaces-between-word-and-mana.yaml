title: A pay line has two spaces between a word and mana
why: Tokens are exactly one space apart, whatever their kinds.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/5-causes/valid/ended-id-as-a-cost-cause
