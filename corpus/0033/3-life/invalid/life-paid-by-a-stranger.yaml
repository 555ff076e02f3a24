title: Dismember's life is paid by someone who is not in the game
why: The subject of a life line is one of the two players.
requirements: [life-payment-has-cause]
rules: [107.4f]
expect: invalid
lines: [39]
check: 1
twin: 0033/3-life/valid/dismember-pays-four-life
