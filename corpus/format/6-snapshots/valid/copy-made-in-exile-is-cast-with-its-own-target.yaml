title: A copy made in exile is cast with its own target
why: A copy created in another zone reaches the stack only by its cast line.
requirements: [snapshot-matches-stack]
expect: valid
