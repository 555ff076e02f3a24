title: Corrosive Gale announces life, taps forty lands and pays no life
why: A window has no limit on its length, so the announcement is still owed more than 120 lines later.
requirements: [phyrexian-life-paid]
rules: [107.4f]
expect: invalid
lines: [107-231]
twin: 0033/3-life/valid/life-is-paid-after-forty-lands
