title: Two painlands' damage is followed by one loss of 2 life with an unknown cause
why: A source that sees only the total may write it once, but item 5 makes each loss an event of its own ability.
requirements: [mana-damage-costs-life]
rules: [120.3a]
expect: undecided
question: May one life line with an unknown cause stand for the losses that two mana abilities caused?
