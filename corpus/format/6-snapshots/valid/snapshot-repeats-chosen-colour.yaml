title: A snapshot repeats a chosen colour
why: A choice of this kind joins the spell's list. The record does not know the spell's name.
requirements: [snapshot-matches-stack]
expect: valid
