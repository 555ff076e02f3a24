title: Dark Ritual is paid with life through K'rrik
why: The player chooses life, but a choose symbol line cannot name a plain symbol, and the decision gives no other way
  to write the choice.
requirements: [announcement-form]
rules: [601.2b, 107.4f]
expect: undecided
question: When K'rrik, Son of Yawgmoth lets a player pay 2 life for a plain {B}, is the life line enough, or should a
  choice or a cost line record it?
