title: A snapshot repeats a chosen creature type
why: A choice of this kind joins the spell's list.
requirements: [snapshot-matches-stack]
expect: valid
