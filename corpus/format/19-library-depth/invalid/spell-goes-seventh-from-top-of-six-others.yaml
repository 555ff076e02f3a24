title: A spell goes seventh from the top of six others
why: Six other cards are one too few for top 7.
requirements: [library-depth]
expect: invalid
lines: [30]
check: 19
twin: format/19-library-depth/valid/spell-goes-seventh-from-top-of-seven-others
