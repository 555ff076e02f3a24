title: Boros Reckoner's ability is paid for with no announcement
why: The ability's own text shows a hybrid symbol in its cost.
requirements: [ability-symbols-announced]
rules: [601.2b, 602.2b]
cards: [Boros Reckoner, Mountain]
expect: invalid
lines: [29-34]
twin: 0033/5-always-written/valid/hybrid-ability-with-no-cost-change
