title: Comments hold U+2028, U+2029 and U+0085
why: Only LF ends a line.
requirements: [line-endings, no-control-characters]
invisible: [line-separator]
expect: valid
