title: An ability's text is a bare word
why: A text is a string or a question mark.
requirements: [statement-syntax]
expect: invalid
lines: [29]
check: 1
twin: format/3-ids/valid/delayed-trigger-from-a-live-effect
