title: The tag and the result line are both a draw
why: The two agree, although the record does not show the ending.
requirements: [result-line-matches-tag]
expect: valid
