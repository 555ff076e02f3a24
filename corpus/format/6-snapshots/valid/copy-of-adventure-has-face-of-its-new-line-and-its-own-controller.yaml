title: The copy of an adventure has the face of its new line and its own controller
why: The owner on the new line controls the copy, whoever controls the original.
requirements: [snapshot-matches-stack]
expect: valid
