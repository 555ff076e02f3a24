title: Hypothetical IDs are subjects, causes and replacements inside a variation
why: Inside the brackets a hypothetical ID may stand where an ID does.
requirements: [hypothetical-ids-stay-inside]
expect: valid
