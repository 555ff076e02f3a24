title: A main-line target is a hypothetical ID
why: IDs are checked throughout a statement, not only as its subject.
requirements: [hypothetical-ids-stay-inside]
expect: invalid
lines: [37]
check: [17, 3]
also: [ids-are-live]
twin: format/17-variations/valid/hypothetical-ids-inside-a-variation
