title: An old cost has a symbol more than the previous one
why: Starting with the previous value is not enough.
requirements: [cost-chain]
expect: invalid
lines: [34]
check: 10
twin: format/10-old-values/valid/cost-keeps-its-colors-in-printed-order
