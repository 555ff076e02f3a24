# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: The subject of a fizzle line was never introduced
why: Each statement has to look its subject up, and to cope when there is none.
requirements: [ids-are-live]
expect: invalid
lines: [29]
check: 3
twin: format/1-syntax/valid/minimal-fizzle
also: [resolves-from-top]
generated: true
