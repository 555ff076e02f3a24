title: A convoked spell is paid more mana than its whole total
why: Other payments can explain too little mana, but never too much.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h, 702.51a]
expect: invalid
lines: [41-46]
twin: 0006/4-spending/valid/convoke-makes-up-the-total
