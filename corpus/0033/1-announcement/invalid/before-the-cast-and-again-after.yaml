title: Dryad Militant announces both before and after its cast
why: A proper announcement after the cast does not excuse a stray one before it.
requirements: [announcement-timing]
rules: [601.2b]
expect: invalid
lines: [29, 30]
twin: 0033/1-announcement/valid/militant-announces-green
