title: The subject of a choose line was never introduced
why: Each statement has to look its subject up, and to cope when there is none.
requirements: [ids-are-live]
expect: invalid
lines: [29]
check: 3
twin: format/6-snapshots/valid/choice-made-by-opponent-joins-list
