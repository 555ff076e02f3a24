title: Crystal Shard is paid with {U} and no line says which of its costs was chosen
why: Its text offers two costs, so the mana before the colon is more than either of them.
requirements: [pay-total]
rules: [602.2b, 601.2h]
expect: undecided
question: An ability costs "{3}, {T} or {U}, {T}". Must a choose cost line say which was picked, or do the payments show it?
