title: A snapshot gives a second activation the first one's choice
why: An announcement belongs to the ID that it names, not to every ability of that source.
requirements: [snapshot-shows-only-announced]
rules: [601.2b]
expect: invalid
lines: [37]
check: 6
twin: 0033/3-life/valid/two-activations-pay-separately
