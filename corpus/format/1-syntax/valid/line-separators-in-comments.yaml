title: Comments hold U+2028 and U+2029
why: Only LF ends a line.
requirements: [line-endings, no-control-characters]
invisible: [line-separator]
expect: valid
