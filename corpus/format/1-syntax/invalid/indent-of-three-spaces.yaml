title: An event is indented by three spaces
why: A level is two spaces, and an odd indent is not rounded.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
