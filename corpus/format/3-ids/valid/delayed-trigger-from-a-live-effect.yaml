title: A delayed trigger comes from an effect that is still live
why: The keyframe lists the effect, so its ID lasts until the cease line that follows the trigger.
requirements: [ids-are-live, object-names, cause-form]
expect: valid
