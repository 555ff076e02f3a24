title: An old pt is none where the current one is unknown
why: An unknown pt is still a pt.
requirements: [old-values-match]
expect: invalid
lines: [28]
check: 10
twin: format/10-old-values/valid/pt-becomes-unknown-and-known-again
