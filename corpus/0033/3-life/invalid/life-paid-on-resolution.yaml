title: Gitaxian Probe's life is paid as it resolves
why: Omitting priority does not stretch the payment into the resolution.
requirements: [phyrexian-life-paid]
rules: [107.4f]
expect: invalid
lines: [28-31, 32]
twin: 0033/3-life/valid/life-paid-before-resolution
