title: Rigo announces {G} and its cost treats that symbol as {W}
why: The first old value has no {G}. That is a fault even when an additional cost puts the printed cost out of reach.
requirements: [first-cost-has-payments]
rules: [601.2f]
report: https://github.com/phase-rs/phase/pull/8885
expect: invalid
lines: [33-47]
twin: 0033/2-cost-values/valid/rigo-reduced-after-announcing
