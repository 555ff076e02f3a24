title: Boros Reckoner's ability announces after its controller passes
why: A pass ends the activation as a priority line does.
requirements: [announcement-timing]
rules: [601.2b, 602.2b]
expect: invalid
lines: [29-31]
twin: 0033/1-announcement/valid/ability-announces-before-a-pass
