title: An ability ceases twice
why: The first cease line ends the ability's ID, so the second names an ended one.
requirements: [ids-are-live]
expect: invalid
lines: [33]
check: 3
twin: format/10-old-values/valid/land-becomes-a-creature
