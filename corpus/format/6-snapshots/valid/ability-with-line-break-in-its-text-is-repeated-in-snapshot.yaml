title: An ability with a line break in its text is repeated in a snapshot
why: The escape is read the same way on both lines.
requirements: [snapshot-matches-stack]
expect: valid
