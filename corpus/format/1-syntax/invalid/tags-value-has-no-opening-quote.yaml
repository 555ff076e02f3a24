title: A tag's value has no opening quote
why: The first character has to be the quote, not merely skipped.
requirements: [tag-syntax]
expect: invalid
lines: [13]
check: 1
twin: format/1-syntax/valid/one-further-tag
