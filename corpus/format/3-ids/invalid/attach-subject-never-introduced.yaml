title: The subject of an attach line was never introduced
why: Each statement has to look its subject up, and to cope when there is none.
requirements: [ids-are-live]
expect: invalid
lines: [33]
check: 3
twin: format/5-causes/valid/equipment-attached-by-its-ability
