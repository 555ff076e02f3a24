title: The subject of a look line was never introduced
why: Each statement has to look its subject up, and to cope when there is none.
requirements: [ids-are-live]
expect: invalid
lines: [30]
check: 3
twin: format/5-causes/valid/trigger-looks-reveals-and-transforms
