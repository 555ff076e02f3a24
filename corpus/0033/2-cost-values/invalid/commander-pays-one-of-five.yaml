title: Reaper King announces five colours from the command zone and pays one
why: A commander may cost more than it announces, but never less.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h]
cards: [Composite Golem, Reaper King]
report: https://github.com/magefree/mage/issues/6130
expect: invalid
lines: [29-39]
twin: 0033/2-cost-values/valid/commander-pays-what-it-announces
