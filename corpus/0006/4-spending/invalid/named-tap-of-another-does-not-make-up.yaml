title: Selesnya Evangel taps another creature and pays no mana
why: The cost itself asks for that tap, so it cannot stand in for the mana as convoke would.
requirements: [pay-total]
rules: [601.2f, 601.2h]
cards: [Forest, Grizzly Bears, Selesnya Evangel]
expect: invalid
lines: [34-37]
twin: 0006/4-spending/valid/mana-and-another-creatures-tap-paid
