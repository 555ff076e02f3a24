title: A word stands before the player of an event
why: An event about a player starts with the name.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/comment-of-over-a-thousand-characters
