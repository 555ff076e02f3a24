title: A main-line subject is a hypothetical ID
why: An object made in a variation does not act outside it.
requirements: [hypothetical-ids-stay-inside]
expect: invalid
lines: [39]
check: [17, 3]
also: [ids-are-live]
twin: format/17-variations/valid/hypothetical-ids-inside-a-variation
