title: Gitaxian Probe is taxed from nothing and pays 2 life, with no announcement
why: A card that changes costs could explain a free cast, but a free cast pays no life.
requirements: [card-symbols-announced]
rules: [601.2b]
cards: [Gitaxian Probe]
expect: invalid
lines: [31-41]
twin: 0033/2-cost-values/valid/nothing-left-is-written-as-zero
