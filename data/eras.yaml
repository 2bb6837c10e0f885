# The eras that the desk offers to a new campaign, each by its first day. The first is the usual one.

3025-01-01: {title: The Succession Wars, about: "Five Great Houses, worn-out ’Mechs and no Clans."}
3050-01-01: {title: The Clan Invasion, about: "The Clans arrive, with better machines."}
3062-01-01: {title: The Civil War, about: "The Federated Commonwealth tears itself apart."}
3070-01-01: {title: The Jihad, about: "The Word of Blake makes war on everyone."}
3085-01-01: {title: The Republic, about: "An uneasy peace around Terra."}
3145-01-01: {title: The Dark Age, about: "Messages no longer travel, and the Republic is failing."}
3151-01-01: {title: The ilClan, about: "Clan Wolf holds Terra, and the Hinterlands are hiring."}
