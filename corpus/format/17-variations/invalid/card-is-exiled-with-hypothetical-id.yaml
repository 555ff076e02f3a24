title: A card is exiled with a hypothetical ID
why: Check 17 looks at the bare IDs of a statement as at its objects.
requirements: [hypothetical-ids-stay-inside]
expect: invalid
lines: [36]
check: [17, 3]
twin: format/3-ids/valid/exiled-with-a-live-permanent
also: [ids-are-live]
