title: A second pregame follows the first
why: Only turns follow the pregame.
requirements: [section-order]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
