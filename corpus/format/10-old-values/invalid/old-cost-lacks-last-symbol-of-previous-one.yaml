title: An old cost lacks the last symbol of the previous one
why: Being the start of the previous value is not enough.
requirements: [cost-chain]
expect: invalid
lines: [34]
check: 10
twin: format/10-old-values/valid/cost-keeps-its-colors-in-printed-order
