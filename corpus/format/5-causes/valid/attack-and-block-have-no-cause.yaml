title: An attack and a block have no cause
why: Declaring an attacker or a blocker takes no cause. The attacker's tap and the combat damage are caused by rules.
requirements: [cause-form, ids-are-live, object-names]
expect: valid
