# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: The subject of a resolve line has ended
why: The object is still on record, but no event may name it.
requirements: [ids-are-live]
expect: invalid
lines: [27]
check: 3
twin: format/1-syntax/valid/minimal-resolve
also: [resolves-from-top]
generated: true
