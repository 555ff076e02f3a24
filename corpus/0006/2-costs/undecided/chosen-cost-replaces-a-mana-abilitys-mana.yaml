title: K'rrik lets life pay for Bog Witch's black mana
why: The play is legal and has no pay line. The choice line says that the cost in the text is not the one that was paid.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: undecided
question: An effect lets a player pay 2 life in place of a plain {B} in a mana ability's cost. Is that written as choose
  cost, as a cost line, or as a life line alone?
