title: Moltensteel Dragon's ability announces life and pays none
why: An ability owes its announced life as a spell does.
requirements: [phyrexian-life-paid]
rules: [107.4f, 602.2b]
expect: invalid
lines: [27-29]
twin: 0033/3-life/valid/ability-pays-two-life
