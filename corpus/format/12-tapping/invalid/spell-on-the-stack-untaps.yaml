title: A spell on the stack untaps
why: A cast line cannot say tapped, so the spell is untapped already.
requirements: [tap-state]
expect: invalid
lines: [27]
check: 12
twin: format/1-syntax/valid/minimal-cast
