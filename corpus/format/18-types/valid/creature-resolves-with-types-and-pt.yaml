title: A creature has types and pt as it enters, and neither as it leaves
why: Only a move to the battlefield needs them.
requirements: [battlefield-types]
expect: valid
