title: Omits of other families does not excuse a draw
why: Only the library family waives this check.
requirements: [draws-take-top-card]
expect: invalid
lines: [30]
check: 13
twin: format/13-draws/valid/omits-library-excuses-draw-of-another-card
