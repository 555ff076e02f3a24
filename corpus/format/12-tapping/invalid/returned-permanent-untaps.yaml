title: A creature that left tapped and returned is untapped
why: It came back untapped, since its move line does not say `tapped`.
requirements: [tap-state]
expect: invalid
lines: [31]
check: 12
twin: format/10-old-values/valid/permanent-returns-as-new
