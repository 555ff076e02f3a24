title: Postmortem Lunge pays its X and not its life
why: The life is checked even on a cast whose printed cost is not.
requirements: [phyrexian-life-paid]
rules: [107.4f]
expect: invalid
lines: [33-44]
twin: 0033/3-life/valid/spell-with-x-pays-its-life
