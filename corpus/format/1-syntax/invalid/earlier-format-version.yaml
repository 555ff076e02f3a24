title: The Mtgr tag gives an earlier version
why: The version is exactly 0.3.0.
requirements: [tag-values]
expect: invalid
lines: [1]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
