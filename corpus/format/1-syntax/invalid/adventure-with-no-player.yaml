title: A keyframe entry has no player after adventure
why: 'Unlike tapped and companion, adventure is not a bare flag: it names who may cast the card.'
requirements: [statement-syntax]
expect: invalid
lines: [41]
check: 1
twin: format/1-syntax/valid/adventure-is-cast-by-its-face
