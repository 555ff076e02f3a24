title: TZ follows Termination
why: In ASCII order every capital comes before every small letter.
requirements: [tag-order]
expect: invalid
lines: [14]
check: 1
twin: format/1-syntax/valid/one-further-tag
