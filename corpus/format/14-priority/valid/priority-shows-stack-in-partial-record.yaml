title: Priority shows the stack in a partial record
why: Where priority is recorded only in part, the lines that exist have their snapshots.
requirements: [priority-shows-stack]
expect: valid
