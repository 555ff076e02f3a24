title: A copy of Jeweled Amulet's ability repeats the original's payment
why: That mana was spent on the original and is no longer in the pool.
requirements: [pay-from-pool]
rules: ['106.4', 118.3a, '707.10']
report: https://github.com/phase-rs/phase/pull/6812
expect: invalid
lines: [61]
check: 11
twin: 0006/4-spending/valid/copied-ability-is-not-paid
