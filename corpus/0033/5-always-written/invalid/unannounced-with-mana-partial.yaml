title: Kitchen Finks announces nothing in a record with partial mana
why: Announcements belong to the costs family, so the mana family does not waive them.
requirements: [card-symbols-announced]
rules: [601.2b]
cards: [Kitchen Finks]
expect: invalid
lines: [34-45]
twin: 0033/5-always-written/valid/hybrid-spell-with-no-cost-change
