title: Priority has no snapshot after an ability ceases
why: The cease line empties the stack.
requirements: [priority-shows-stack]
expect: valid
