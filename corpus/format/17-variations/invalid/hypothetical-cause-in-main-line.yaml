title: A main-line cause is a hypothetical ID
why: The ID has no meaning once its variation is closed.
requirements: [hypothetical-ids-stay-inside]
expect: invalid
lines: [39]
check: [17, 5]
also: [cause-exists]
twin: format/17-variations/valid/hypothetical-ids-inside-a-variation
