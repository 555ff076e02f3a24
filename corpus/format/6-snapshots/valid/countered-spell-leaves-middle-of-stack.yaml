title: A countered spell leaves the middle of the stack
why: A move takes out that object and leaves those above and below it in order.
requirements: [snapshot-matches-stack]
expect: valid
