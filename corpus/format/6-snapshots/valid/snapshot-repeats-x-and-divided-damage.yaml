title: A snapshot repeats X and divided damage
why: The value of X and the amount for each target are part of the list.
requirements: [snapshot-matches-stack]
expect: valid
