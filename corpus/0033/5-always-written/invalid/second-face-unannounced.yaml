title: Jetsam is paid for with no announcements
why: Naming a face does not exempt a cast. That face's printed cost has hybrid symbols.
requirements: [card-symbols-announced]
rules: [601.2b]
cards: [Flotsam // Jetsam]
expect: invalid
lines: [35-49]
twin: 0033/5-always-written/valid/second-face-announces
