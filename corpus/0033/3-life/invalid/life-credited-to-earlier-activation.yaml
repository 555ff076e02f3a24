title: A second activation's life names the first activation
why: Four life is paid in all, but none of it for the second ability.
requirements: [phyrexian-life-paid]
rules: [107.4f]
expect: invalid
lines: [33-36]
twin: 0033/3-life/valid/two-activations-pay-separately
