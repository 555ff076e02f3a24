title: The tag and the result line are both an asterisk
why: An unknown result is repeated like any other.
requirements: [result-line-matches-tag]
expect: valid
