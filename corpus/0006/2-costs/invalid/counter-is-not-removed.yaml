title: Vivid Grove makes blue mana and keeps both counters
why: The tap is recorded, but the counter is as much a part of the cost.
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b]
cards: [Vivid Grove]
expect: invalid
lines: [27-30]
twin: 0006/2-costs/valid/vivid-grove-loses-a-counter
