title: An event names an ID from the file's previous game
why: An object that the first game introduced does not exist in the second.
requirements: [ids-are-live]
expect: invalid
lines: [57]
check: 3
twin: format/3-ids/valid/second-game-starts-again-at-one
