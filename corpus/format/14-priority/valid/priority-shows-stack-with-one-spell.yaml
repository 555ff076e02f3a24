title: Priority shows a stack with one spell
why: Each player's priority line has a snapshot while a spell waits.
requirements: [priority-shows-stack]
expect: valid
