title: The subject of a become-copy line was never introduced
why: Each statement has to look its subject up, and to cope when there is none.
requirements: [ids-are-live]
expect: invalid
lines: [29]
check: 3
twin: format/4-names/valid/copy-name-ends-off-the-battlefield
