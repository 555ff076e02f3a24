title: Dismember's life is paid before its target is chosen
why: Announcing life is not paying it. The payment comes after targets.
requirements: [life-paid-last]
rules: [601.2c, 601.2h]
expect: invalid
lines: [34, 35]
twin: 0033/3-life/valid/dismember-pays-four-life
