title: Priority has no snapshot after a spell fizzles
why: The fizzled spell's move empties the stack.
requirements: [priority-shows-stack]
expect: valid
