title: A spell cast again starts afresh
why: Going back to the stack clears the earlier targets, and the new cast line decides face and fused.
requirements: [snapshot-matches-stack]
expect: valid
