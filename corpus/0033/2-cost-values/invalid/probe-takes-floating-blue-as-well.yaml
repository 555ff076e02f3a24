title: Gitaxian Probe announced as life also takes the floating {U}
why: Once its only symbol is announced as life, the spell costs no mana.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h]
cards: [Gitaxian Probe]
report: https://github.com/magefree/mage/issues/497
expect: invalid
lines: [32-37]
twin: 0033/2-cost-values/valid/probe-leaves-floating-blue-unspent
