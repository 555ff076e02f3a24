title: Vivid Grove gains a counter for a cost that removes one
why: A counters line with the right cause pays nothing if it goes the wrong way.
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b]
cards: [Vivid Grove]
expect: invalid
lines: [27-31]
twin: 0006/2-costs/valid/vivid-grove-loses-a-counter
