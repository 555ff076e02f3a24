title: Rhys the Redeemed is cast from the command zone and announces nothing
why: The zone does not excuse the announcement.
requirements: [card-symbols-announced]
rules: [601.2b, '903.8']
cards: [Forest, Rhys the Redeemed]
expect: invalid
lines: [29-34]
twin: 0033/5-always-written/valid/commander-announces
