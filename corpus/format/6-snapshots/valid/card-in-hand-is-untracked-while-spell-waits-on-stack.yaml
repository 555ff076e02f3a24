title: A card in hand is untracked while a spell waits on the stack
why: Losing track of an object that is not on the stack takes nothing off it.
requirements: [snapshot-matches-stack]
expect: valid
