title: Kitchen Finks is paid for with no announcements
why: An unchanged cost does not make the announcements optional.
requirements: [card-symbols-announced]
rules: [601.2b]
cards: [Kitchen Finks]
expect: invalid
lines: [33-44]
twin: 0033/5-always-written/valid/hybrid-spell-with-no-cost-change
