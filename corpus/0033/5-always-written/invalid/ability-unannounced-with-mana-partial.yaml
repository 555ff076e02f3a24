title: An ability announces nothing in a record with partial mana
why: Announcements belong to the costs family, so the mana family does not waive an ability's.
requirements: [ability-symbols-announced]
rules: [601.2b, 602.2b]
cards: [Boros Reckoner, Mountain]
expect: invalid
lines: [30-35]
twin: 0033/5-always-written/valid/hybrid-ability-with-no-cost-change
