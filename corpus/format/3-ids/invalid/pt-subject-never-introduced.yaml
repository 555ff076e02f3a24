title: The subject of a pt line was never introduced
why: Each statement has to look its subject up, and to cope when there is none.
requirements: [ids-are-live]
expect: invalid
lines: [27]
check: 3
twin: format/10-old-values/valid/pt-becomes-unknown-and-known-again
