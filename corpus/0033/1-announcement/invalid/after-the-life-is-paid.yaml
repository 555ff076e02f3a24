title: Marrow Shards announces after its life is paid
why: A life line caused by the cost starts the payment, and the announcement cannot follow it.
requirements: [announcement-timing]
rules: [601.2b]
expect: invalid
lines: [27-29]
twin: 0033/1-announcement/valid/marrow-shards-announces-then-pays
