title: A main-line replacement is a hypothetical ID
why: No other check looks at the ID after replacement.
requirements: [hypothetical-ids-stay-inside]
expect: invalid
lines: [39]
check: 17
twin: format/17-variations/valid/hypothetical-ids-inside-a-variation
