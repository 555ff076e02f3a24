title: Omits lists all six families
why: This is every family, in the fixed order.
requirements: [waiver-tags]
expect: valid
