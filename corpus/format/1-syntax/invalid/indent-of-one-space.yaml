title: A top-level line is indented by one space
why: Exactly one space follows the time at level 0.
requirements: [statement-syntax]
expect: invalid
lines: [14]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
