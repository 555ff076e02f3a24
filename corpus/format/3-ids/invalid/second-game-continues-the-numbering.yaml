title: A file's second game goes on from the first game's last ID
why: 'IDs start at #1 in every game.'
requirements: [new-ids-in-sequence]
expect: invalid
lines: [56]
check: 3
twin: format/3-ids/valid/second-game-starts-again-at-one
