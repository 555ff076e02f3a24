title: An untracked spell leaves the snapshot
why: Ending an ID takes its object off the stack.
requirements: [snapshot-matches-stack]
expect: valid
