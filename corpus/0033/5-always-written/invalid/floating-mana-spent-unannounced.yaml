title: Gitaxian Probe takes the floating {U} with no announcement
why: Paying a Phyrexian symbol with mana is as much a choice as paying it with life.
requirements: [card-symbols-announced]
rules: [601.2b]
cards: [Gitaxian Probe]
report: https://github.com/magefree/mage/issues/497
expect: invalid
lines: [32-35]
twin: 0033/5-always-written/valid/floating-mana-is-still-a-choice
