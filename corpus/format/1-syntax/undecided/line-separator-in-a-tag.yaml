title: A tag value holds U+2028
why: Only LF ends a line, but the public validator rejects this character in a tag value.
requirements: [tag-syntax, line-endings]
invisible: [line-separator]
expect: undecided
question: May a tag value hold U+2028 (line separator) or U+2029 (paragraph separator), as a string in the body may?
