title: A top-level line is indented by one space
why: Half a level does not round down to none.
requirements: [statement-syntax]
expect: invalid
lines: [15]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
