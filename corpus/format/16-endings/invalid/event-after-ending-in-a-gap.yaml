title: An event follows an incomplete line and a concession
why: An incomplete line does not suspend this check.
requirements: [nothing-after-ending]
expect: invalid
lines: [27]
check: 16
twin: format/16-endings/valid/concession-after-incomplete
