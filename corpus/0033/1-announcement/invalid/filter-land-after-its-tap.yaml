title: Mystic Gate taps and then announces
why: Tapping is part of the payment, so the announcement is late although no mana is spent yet.
requirements: [announcement-timing]
rules: [601.2b, 602.2b]
expect: invalid
lines: [32-34]
twin: 0033/1-announcement/valid/filter-land-announces
