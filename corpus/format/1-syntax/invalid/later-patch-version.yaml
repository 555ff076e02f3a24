title: The Mtgr tag gives another patch version
why: All three parts of the version must match.
requirements: [tag-values]
expect: invalid
lines: [1]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
