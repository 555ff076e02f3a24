title: The attacker announces life for Norn's Annex
why: A cost to attack has no cast or activation for the announcement to follow.
requirements: [announcement-timing]
rules: [107.4f, 508.1h]
expect: undecided
question: When an attack costs a Phyrexian or hybrid symbol, as under Norn's Annex, is the choice recorded, and on the
  taxing permanent, the attacker or the player?
