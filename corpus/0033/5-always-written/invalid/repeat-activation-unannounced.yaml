title: Moltensteel Dragon's second activation pays life and announces nothing
why: The first activation's choice does not cover the second, and life alone is a payment.
requirements: [ability-symbols-announced]
rules: [601.2b, 602.2b]
cards: [Moltensteel Dragon]
expect: invalid
lines: [33-35]
twin: 0033/3-life/valid/two-activations-pay-separately
