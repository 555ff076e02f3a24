title: A spell targets the one of two like tokens that has not ceased
why: A cease line ends one ID, and another object of the same name may still be targeted.
requirements: [ids-are-live]
expect: valid
