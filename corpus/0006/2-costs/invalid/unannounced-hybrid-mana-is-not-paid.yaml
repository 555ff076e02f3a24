title: A filter land with an unannounced hybrid symbol is not paid for
why: Omitting costs waives the announcement, but either half of the symbol is mana and needs a pay line.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: invalid
lines: [38-41]
twin: 0033/5-always-written/valid/filter-land-unannounced-with-costs-omitted
