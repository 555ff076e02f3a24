title: Wall of Roots shrinks with no counter
why: The pt line has the right cause, but the cost is the counter.
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b]
cards: [Wall of Roots]
expect: invalid
lines: [27-30]
twin: 0006/2-costs/valid/wall-of-roots-takes-a-counter
