title: Dismember's life is written on a pay line
why: A pay line spends mana only. Life has its own statement with both totals.
requirements: [life-payment-has-cause]
rules: [107.4f]
expect: invalid
lines: [39]
check: 1
twin: 0033/3-life/valid/dismember-pays-four-life
