title: A name is repeated without its quotes
why: An escape stands for its character and is not dropped.
requirements: [object-names]
expect: invalid
lines: [28]
check: 4
twin: format/4-names/valid/name-with-quotes-is-repeated-with-its-quotes
