title: A companion's cast is paid three mana short
why: The two payments would add up to the total, but one payment serves one cost.
requirements: [cost-line-paid]
rules: ['118.10', 601.2f, 601.2h]
expect: invalid
lines: [48-60]
twin: 0006/4-spending/valid/companion-then-cast
