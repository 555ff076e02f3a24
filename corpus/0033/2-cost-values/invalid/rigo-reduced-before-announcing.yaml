title: Defiler of Faith's reduction removes Rigo's first hybrid symbol
why: The line applies a reduction to symbols that the announcements have already replaced.
requirements: [cost-has-no-split-symbols]
rules: [601.2f]
report: https://github.com/phase-rs/phase/pull/8885
expect: invalid
lines: [37]
check: 1
twin: 0033/2-cost-values/valid/rigo-reduced-after-announcing
