title: A keyframe entry starts with a player's name
why: A player entry starts with the word player.
requirements: [statement-syntax]
expect: invalid
lines: [17]
check: 1
twin: format/1-syntax/valid/pregame-with-only-a-keyframe-and-a-gap
