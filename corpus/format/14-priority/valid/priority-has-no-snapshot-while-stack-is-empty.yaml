title: Priority has no snapshot while the stack is empty
why: Before the cast and after the spell has moved, a priority line stands alone.
requirements: [priority-shows-stack]
expect: valid
