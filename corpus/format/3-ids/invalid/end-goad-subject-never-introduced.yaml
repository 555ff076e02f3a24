title: The subject of an end-goad line was never introduced
why: Each statement has to look its subject up, and to cope when there is none.
requirements: [ids-are-live]
expect: invalid
lines: [29]
check: 3
twin: format/5-causes/valid/goad-ends-and-a-land-untaps
