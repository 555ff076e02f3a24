title: Comments and a string mention hypothetical IDs
why: Text in a comment or a string is not an ID.
requirements: [hypothetical-ids-stay-inside]
expect: valid
