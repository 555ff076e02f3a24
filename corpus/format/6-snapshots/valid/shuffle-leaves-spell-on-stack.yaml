title: A shuffle leaves a spell on the stack
why: It ends the IDs in the library and no others.
requirements: [snapshot-matches-stack]
expect: valid
