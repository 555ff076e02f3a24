title: Two spells resolve in the reverse of their casting order
why: The first spell is on top once the second has moved off the stack.
requirements: [resolves-from-top, moves-from-current-zone]
expect: valid
