title: A new hidden line stops after the word top
why: The line needs a number next.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/13-draws/valid/draw-takes-hidden-card-known-to-be-on-top
