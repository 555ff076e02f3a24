title: A snapshot repeats a chosen object
why: A choice of this kind joins the spell's list. Dragon's Fire chooses a Dragon as it is cast.
requirements: [snapshot-matches-stack]
expect: valid
