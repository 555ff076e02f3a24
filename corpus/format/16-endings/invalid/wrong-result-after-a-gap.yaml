title: A concession follows an incomplete line and the result is an asterisk
why: An incomplete line does not loosen the result that a later ending implies.
requirements: [result-follows-ending]
expect: invalid
lines: [8]
check: 16
twin: format/16-endings/valid/concession-after-incomplete
