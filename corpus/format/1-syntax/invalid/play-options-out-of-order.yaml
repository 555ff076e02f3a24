title: A play line has tapped after its types
why: A play line puts tapped first, unlike a keyframe entry.
requirements: [statement-syntax]
expect: invalid
lines: [32]
check: 1
twin: format/1-syntax/valid/lands-played-with-each-option
