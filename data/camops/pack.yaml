title: Campaign Operations contracts
summary: >-
  Contracts for mercenaries, pirates and government forces, with hiring halls, four stages,
  bargaining and reputation. The dossier shows the pay formula line by line.
credit: >-
  The contract procedure is that of Campaign Operations, published by Catalyst Game Labs. Its tables
  are rebuilt from MekHQ, by The MegaMek Team, and have not been checked against the book.
requires: [atb]
conflicts: []
chapters: [camops-contracts, camops-pay, camops-ships]
commands:
  hall: The hiring halls and their classes.
  reputation: How the company is regarded.
options:
  force-type:
    default: mercenary
    choices: [mercenary, pirate, government]
    help: The kind of force, for Campaign Operations contracts.
  clause-bargaining:
    default: "off"
    help: An opposed Negotiation roll shifts each clause of an offer, for better or worse.
  travel-rounding:
    default: nearest
    choices: [nearest, up]
    help: How the weeks of a journey become months of travel pay.
  steady-work:
    default: "on"
    as-written: "off"
    help: A company with no contract always gets at least one offer on the 1st.
demo:
  settings: {seed: "8"}
  options: {clause-bargaining: "on"}
