title: Depth is measured in the controller's library
why: A stolen card goes to its owner's library, which is too short.
requirements: [library-depth]
expect: invalid
lines: [33]
check: 19
twin: format/19-library-depth/valid/depth-is-measured-in-owners-library
