title: A spell first seen on the stack has the face of its new line
why: The face is part of how the card enters, in any zone.
requirements: [snapshot-matches-stack]
expect: valid
