title: A choice made by the opponent joins the list
why: The cause says who chose; the choice still belongs to the spell, and the entry has no cause.
requirements: [snapshot-matches-stack]
expect: valid
