title: A player's own choice is not in the snapshot
why: A choose line whose subject is a player appends to no object's list, not even its cause's.
requirements: [snapshot-matches-stack]
expect: valid
