title: Priority with clocks shows the stack
why: Clocks on the priority line do not take the place of its snapshot.
requirements: [priority-shows-stack]
expect: valid
