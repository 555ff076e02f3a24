title: Bonesplitter's equip is paid with two mana
why: The reminder text gives the activation cost, and it is one mana.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
cards: [Bonesplitter, Grizzly Bears, Sol Ring]
expect: invalid
lines: [34-37]
twin: 0006/4-spending/valid/cost-read-from-reminder-text
