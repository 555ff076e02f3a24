title: An emoji is encoded as two surrogates
why: Surrogate code points have no UTF-8 encoding.
requirements: [utf8-encoding]
invisible: [not-utf8]
expect: invalid
lines: [1, 20]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
