title: The subject of a resolve line was never introduced
why: Each statement has to look its subject up, and to cope when there is none.
requirements: [ids-are-live]
expect: invalid
lines: [29]
check: 3
twin: format/18-types/valid/creature-resolves-with-types-and-pt
also: [resolves-from-top]
