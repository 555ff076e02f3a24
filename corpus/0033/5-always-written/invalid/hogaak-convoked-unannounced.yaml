title: Hogaak is convoked and delved with no announcements
why: Taps and exiles caused by the cost are a payment, so the symbols must be announced.
requirements: [card-symbols-announced]
rules: [601.2b, 702.51a]
cards: ['Hogaak, Arisen Necropolis']
report: https://github.com/phase-rs/phase/issues/1095
expect: invalid
lines: [41-49]
twin: 0033/2-cost-values/valid/hogaak-paid-by-convoke-and-delve
