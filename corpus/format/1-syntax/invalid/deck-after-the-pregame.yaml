title: A deck line follows the pregame
why: Only turns follow the pregame, so a list that is learned late cannot go there.
requirements: [section-order]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/first-turn-after-the-pregame
