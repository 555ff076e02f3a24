title: Priority shows the stack though Omits names it
why: No numbered check forbids a priority line in a record that claims to have none.
requirements: [priority-shows-stack]
expect: valid
