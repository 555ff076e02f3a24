title: A keyframe entry is attached to a hypothetical ID
why: Keyframes are part of the main line, even one that is not compared.
requirements: [hypothetical-ids-stay-inside]
expect: invalid
lines: [28]
check: [17, 3]
also: [ids-are-live]
twin: format/1-syntax/valid/keyframe-entries-with-many-fields
