title: A copy of a copy starts with the newer target
why: The second copy takes the first copy's list as it stands, not the card's.
requirements: [snapshot-matches-stack]
expect: valid
