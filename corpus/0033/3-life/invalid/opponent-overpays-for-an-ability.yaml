title: The second player pays 2 life for an ability while at 1
why: An ability's life must be affordable too, however much the other player has.
requirements: [life-affordable]
rules: ['119.4', 602.2b]
expect: invalid
lines: [32]
twin: 0033/3-life/valid/opponent-pays-last-life-for-an-ability
