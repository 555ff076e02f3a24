title: Dryad Militant announces after a spell above it has resolved
why: Another object's resolution ends the casting, and does not make the waiting spell a resolving one.
requirements: [announcement-timing]
rules: [601.2b]
expect: invalid
lines: [34-41]
twin: 0033/1-announcement/valid/announces-before-a-response
