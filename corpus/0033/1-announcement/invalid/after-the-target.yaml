title: Gut Shot announces after its target
why: Targets are chosen after the way to pay is announced.
requirements: [announcement-timing]
rules: [601.2b, 601.2c]
expect: invalid
lines: [28, 29]
twin: 0033/1-announcement/valid/gut-shot-announces-then-targets
