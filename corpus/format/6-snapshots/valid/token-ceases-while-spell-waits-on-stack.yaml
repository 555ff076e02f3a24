title: A token ceases while a spell waits on the stack
why: Ending an object that is not on the stack takes nothing off it.
requirements: [snapshot-matches-stack]
expect: valid
