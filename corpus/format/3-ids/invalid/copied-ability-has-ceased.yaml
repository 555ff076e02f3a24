title: A copy is made of an ability that has ceased
why: The original of an ability's copy must be live.
requirements: [ids-are-live]
expect: invalid
lines: [46]
check: 3
twin: format/3-ids/valid/copy-of-the-ability-that-is-still-on-the-stack
