title: An incomplete line has a question mark for its text
why: A question mark replaces a text only where the grammar says so.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
