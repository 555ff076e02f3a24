title: Depth is not checked after a gap
why: Cards may have entered the library in the lines that are missing.
requirements: [library-depth]
expect: valid
