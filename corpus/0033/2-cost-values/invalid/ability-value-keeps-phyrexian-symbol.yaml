title: An ability's cost line keeps Birthing Pod's {G/P}
why: Abilities use the same cost lines as spells, with no split symbols.
requirements: [cost-has-no-split-symbols]
rules: [601.2f]
expect: invalid
lines: [37]
check: 1
twin: 0033/2-cost-values/valid/pod-with-life-under-suppression-field
