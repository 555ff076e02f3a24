title: A snapshot repeats a chosen option
why: A choice of this kind joins the spell's list. Here the player states it early, while casting.
requirements: [snapshot-matches-stack]
expect: valid
