title: A snapshot names a target that has ceased
why: A spell keeps its target after the token is gone, and its stack entry may name the ended ID.
requirements: [ids-are-live, object-names]
expect: valid
