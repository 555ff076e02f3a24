title: Fetid Heath announces {W} and is paid {B}
why: An ability's announcement binds its payment too.
requirements: [announced-colors-paid]
rules: [107.4e, 601.2h, 602.2b]
cards: [Fetid Heath, Swamp]
expect: invalid
lines: [32-37]
twin: 0033/2-cost-values/valid/ability-pays-its-announced-half
