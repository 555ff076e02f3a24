title: A trigger comes from a hypothetical ID
why: Check 17 looks at the bare IDs of a statement as at its objects.
requirements: [hypothetical-ids-stay-inside]
expect: invalid
lines: [29]
check: [17, 3]
twin: format/3-ids/valid/delayed-trigger-from-a-live-effect
also: [ids-are-live]
