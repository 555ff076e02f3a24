title: Two like triggers wait on the stack
why: Only the IDs give their order.
requirements: [snapshot-matches-stack]
expect: valid
