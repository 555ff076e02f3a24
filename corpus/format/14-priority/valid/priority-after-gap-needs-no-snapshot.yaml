title: Priority after a gap needs no snapshot
why: The spell may have left the stack in the lines that are missing.
requirements: [priority-shows-stack]
expect: valid
