title: Omits and Partial take their places among the further tags
why: They have no fixed place, and tags that sort before the required names still follow them.
requirements: [tag-order, waiver-tags]
expect: valid
untidy: [tag-order]
