title: The second player casts Revitalizing Repast with no announcement
why: A two-faced card cast with no face named has the front face's hybrid symbol.
requirements: [card-symbols-announced]
rules: [601.2b]
cards: [Revitalizing Repast // Old-Growth Grove]
expect: invalid
lines: [34-40]
twin: 0033/5-always-written/valid/front-face-announces
