title: A record holds the twelve required tags and stops in the pregame
why: No further tag and no turn is needed.
requirements: [file-layout, tag-syntax, tag-order, tag-values, section-order, line-endings, utf8-encoding]
expect: valid
