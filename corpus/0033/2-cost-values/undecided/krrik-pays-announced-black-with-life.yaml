title: Rakdos Cackler announces {B} and pays it with life through K'rrik
why: No mana is paid, and life that no announcement calls for stands in its place. The decision does not say how life
  for a plain {B} is written.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h]
expect: undecided
question: K'rrik lets a player pay 2 life for each {B} in a cost. When a hybrid symbol is announced as {B} and then paid
  with life, is it right to keep {B} in the announcement and write only a life line caused by the cost?
