title: Pirates
summary: >-
  Go rogue from the start or in mid-campaign, and live on a raid a month, loot and ransoms. Mutiny
  decides who leads, and a rare contract may win a pardon.
credit: The pirate rules are the Pirates sheet of the fan-made Against the Bot campaign.
requires: [atb]
after: [camops]
conflicts: [nobles, coopers, pbp]
chapters: [going-rogue, pirate-luck, mutiny]
references:
  companies.*.ext.pirates.job.kind: pirates.job-kinds
commands:
  job: A pirate band’s job for the month.
  duel: A mutiny’s duel, or a ’Mech contest for a post.
demo:
  settings: {name: Red Corsairs, seed: "5"}
