title: The opponent concedes after Dismember is cast without its life
why: The cast was over before the game ended, so the ending excuses nothing.
requirements: [phyrexian-life-paid]
rules: [107.4f]
expect: invalid
lines: [31-39]
twin: 0033/3-life/valid/concession-before-the-life
