# What each army calls its ranks. The numbers are MekHQ's places, on which officers start at 31.

names.rank:
  title: Ranks in other armies
  source: The setting, checked against MekHQ
  status: reconstructed
  note: These are the MechWarriors’ titles, which serve here for every trade.
  when: With the rank-names option, and for the people of a MekHQ save.
  by: army
  columns:
    star-league:
      {1..3: Recruit, 4..7: Private, 8..11: Corporal, 12..19: Sergeant, 20..30: Master Sergeant,
       31..32: Lieutenant JG, 33: Lieutenant SG, 34: Captain, 35..37: Major, 38: Colonel,
       39..41: Lieutenant General, 42: Major General, 43..: General}
    davion:
      {1..3: Recruit, 4..5: Private, 6..7: Private First Class, 8..11: Corporal, 12..15: Sergeant,
       16..19: Sergeant Major, 20..30: Command Sergeant Major, 31: Cadet, 32: Subaltern,
       33: Leftenant, 34: Captain, 35..36: Major, 37: Leftenant Colonel, 38: Colonel,
       39: Leftenant General, 40: Major General, 41: General, 42..: Marshal}
    fedcom:
      {1..3: Recruit, 4..5: Private, 6..7: Private First Class, 8..11: Corporal, 12..15: Sergeant,
       16..19: Sergeant Major, 20..30: Command Sergeant Major, 31: Cadet, 32: Subaltern,
       33: Leftenant, 34: Hauptmann, 35..36: Kommandant, 37: Leftenant Colonel, 38: Colonel,
       39..40: Leftenant General, 41: Hauptmann General, 42..: Marshal}
    steiner:
      {1..5: Private, 6..7: Private First Class, 8: Corporal, 9: Senior Corporal, 10..11: Sergeant,
       12..13: Staff Sergeant, 14..15: Sergeant Major, 16..17: Staff Sergeant Major,
       18..21: Senior Sergeant Major, 22..30: Warrant Officer, 31..32: Leutnant, 33: First Leutnant,
       34: Hauptmann, 35: Kommandant, 36: Hauptmann-Kommandant, 37: Leutnant-Colonel, 38: Colonel,
       39: Leutnant-General, 40: Hauptmann-General, 41: Kommandant-General, 42..: General}
    lyran-alliance:
      {1..3: Recruit, 4..5: Private, 6..7: Private First Class, 8..9: Corporal,
       10..11: Senior Corporal, 12..13: Sergeant, 14..15: Staff Sergeant, 16..17: Sergeant Major,
       18..19: Staff Sergeant Major, 20..30: Senior Sergeant Major, 31: Cadet, 32: Leutnant,
       33: First Leutnant, 34: Hauptmann, 35: Kommandant, 36: Hauptmann-Kommandant,
       37: Leutnant Colonel, 38..39: Colonel, 40: Leutnant General, 41: Hauptmann General,
       42..: General}
    marik:
      {1..3: Recruit, 4..5: Private, 6..7: Private First Class, 8..11: Corporal, 12..13: Sergeant,
       14..15: Staff Sergeant, 16..19: Master Sergeant, 20..30: Sergeant Major,
       31..32: Lieutenant JG, 33: Lieutenant, 34: Captain, 35..36: Force Commander,
       37: Lieutenant Colonel, 38..41: Colonel, 42..43: General, 44..: Marshal}
    liao:
      {1..7: Shia-ben-bing, 8..11: San-ben-bing, 12..19: Si-ben-bing, 20..30: Yi-si-ben-bing,
       31..33: Sao-wei, 34: Sang-wei, 35..36: Sao-shao, 37: Zhong-shao, 38..40: Sang-shao,
       41..43: Jiang-jun, 44..: Sang-jiang-jun}
    warrior-house:
      {1..30: Zhang-si, 31..33: Ban-zhang, 34: Pai-zhang, 35..36: Lien-zhang, 37: Ying-zhang,
       38..40: Shiao-zhang, 41..: Gao-shiao-zhang}
    kurita:
      {1..5: Heishi, 6..7: Gunjin, 8..11: Go-cho, 12..13: Gunsho, 14..15: Shujin, 16..19: Kashira,
       20..30: Sho-ko, 31..33: Chu-i, 34: Tai-i, 35..36: Sho-sa, 37: Chu-sa, 38: Tai-sa,
       39..40: Sho-sho, 41..42: Tai-sho, 43..: Tai-shu}
    clan:
      {1..15: Warrior, 16..30: Point Commander, 31..32: Star Commander, 33: Nova Commander,
       34: Star Captain, 35..37: Nova Captain, 38: Star Colonel, 39..44: Galaxy Commander,
       45: Oathmaster, 46: Loremaster, 47: saKhan, 48..: Khan}
    comstar:
      {1..30: Acolyte, 31..33: Adept, 34..36: Demi-Precentor, 37..41: Precentor,
       42..: Precentor Martial}
    canopus:
      {1..3: Volunteer, 4..11: First Ranker, 12..13: Lance Corporal, 14..15: Star Corporal,
       16..19: Command Sergeant, 20..30: Banner Sergeant, 31..33: Ensign, 34: Commander,
       35..36: Major, 37: Force Major, 38..41: Colonel, 42..: General}
    taurian:
      {1..3: Recruit, 4..7: Corporal, 8..11: Section Leader, 12..13: Force Sergeant,
       14..19: Lance Sergeant, 20..30: Battalion Chief Sergeant, 31..33: Cornet, 34: Subaltern,
       35..37: Brigadier, 38: Colonel, 39..42: Comptroller, 43..: Marshal}
    marian:
      {1..7: Miles, 8..11: Miles probatus, 12..30: Miles gregarius, 31..32: Legionnaire,
       33: Centurion, 34: Principes, 35..37: Legatus, 38..41: Prefect, 42..: General}
    outworlds:
      {1..7: Defender, 8..11: Protector, 12..19: Guardian, 20..30: Preceptor, 31..33: Supervisor,
       34: Section Leader, 35..37: Director, 38..: Chairman}
    rasalhague:
      {1..7: Menig, 8..11: Kavellrist, 12..19: Sergeant, 20..30: Fanjunkare, 31..33: Löjtnant,
       34: Kapten, 35..36: Major, 37: Överste-Löjtnant, 38..39: Överste, 40..41: Generalmajor,
       42..: General}
  labels: {key: Place, value: Title, fedcom: FedCom, comstar: ComStar}
