title: A replacement names an ID that was never introduced
why: Other IDs and causes must have been introduced, but the public validator does not look at the ID after `replacement`.
requirements: [ids-are-live, cause-exists]
expect: undecided
question: Must the ID in `by CAUSE replacement ID` have been introduced by an earlier `new` line? If so, is an unknown
  one a fault under check 3 or check 5, and may it be an ID that has ended?
