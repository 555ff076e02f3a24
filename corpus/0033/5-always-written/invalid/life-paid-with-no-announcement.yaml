title: Gitaxian Probe is paid with 2 life and announces nothing
why: A life line caused by the cost is a payment, so the symbol must have been announced.
requirements: [card-symbols-announced]
rules: [601.2b]
cards: [Gitaxian Probe]
expect: invalid
lines: [27-30]
twin: 0033/5-always-written/valid/life-is-the-whole-payment
