title: A thirteenth tag follows the required ones
why: A tag that the format does not define is allowed.
requirements: [tag-syntax, tag-order, file-layout]
expect: valid
