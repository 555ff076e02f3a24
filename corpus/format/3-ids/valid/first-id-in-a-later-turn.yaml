title: 'The first ID is #1 even when it comes in mid-game'
why: Numbering starts with the first new line, however much of the game went unrecorded.
requirements: [new-ids-in-sequence]
expect: valid
