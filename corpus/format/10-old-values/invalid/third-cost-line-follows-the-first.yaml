title: An ability's third cost line starts where its first ended
why: The previous cost line is the second, which left {5}.
requirements: [cost-chain]
expect: invalid
lines: [37]
check: 10
twin: format/10-old-values/valid/three-changes-to-an-ability-cost
