title: An event is indented by one space
why: Half a level does not round up.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
