title: A card put on the stack by a move line is on top, with the face of that line
why: A move to the stack does what a cast does.
requirements: [snapshot-matches-stack]
expect: valid
