# yaml-language-server: $schema=../card-set.schema.json
# Chaos, in its Kickstarter print of 2019: 140 cards and 10 Babies.
format: 1
types:
  ultimate unicorn: {}
reprints:
  Angelic Baby Unicorn: 1
  Baby Archangel Unicorn: 1
  Baby Bearicorn: 1
  Baby Belugacorn: 1
  Baby Nightmare Unicorn: 1
  Baby Pegacorn: 1
  Baby Penguincorn: 1
  Baby Slothicorn: 1
  Demonic Baby Unicorn: 1
  Million Dollar Baby Unicorn: 1
  Corn on the Cob: 3
  Raccoonicorn: 3
  Red Pandacorn: 3
  Suburban Dadicorn: 3
  Tech Supporticorn: 3
  Unicorn Tourist: 3
  Weeniecorn: 3
  Academicorn: 1
  Excited Sealicorn: 1
  Foxicorn: 1
  Golden Retrievercorn: 1
  Mama Unicorn: 1
  Mutually Assured Destructicorn: 1
  Nymphicorn: 1
  Pickpocket Unicorn: 1
  Regifting Unicorn: 1
  Sacrificial Lambicorn: 1
  Spy Unicorn: 1
  Traffic Director Unicorn: 1
  Twin Unicorns: 1
  Unicorn Trap Master: 1
  Wrecking Ball Unicorn: 1
  Grow Up: 1
  Quid Pro Quo: 2
  Rainbow Bazooka: 2
  Temporal Paradox: 2
  Unicorn Trap: 2
  Unicorns Forever: 2
  Wishing Well: 2
  Yoink!: 2
  Glass Half Full: 1
  Retribution: 2
  Unicorn Mafia: 2
  Black Hole: 2
  Brain Freeze: 1
  Neigh: 10
  Super Neigh: 1
cards:
  Sniper Unicorn:
    type: magical unicorn
    when your turn starts:
      you may:
        destroy: 1 unicorn
      if you do:
        skip: action phase

  Manticore Unicorn:
    type: ultimate unicorn
    when it enters:
      sacrifice: 2 cards
    when your turn starts:
      you may:
        take: 1 card
        from: the discard pile
      if you do:
        skip: draw phase

  Nightmare Unicorn:
    type: ultimate unicorn
    when it enters:
      sacrifice: 3 cards
    when your turn starts:
      you may:
        bring: 1 unicorn
        from: the discard pile

  The Reaper Unicorn:
    type: ultimate unicorn
    when it enters:
      sacrifice: 1 unicorn
    when your turn starts:
      you may:
        sacrifice: 1 upgrade
        then:
          destroy: 2 unicorns

  Unicorn of Misfortune:
    type: ultimate unicorn
    when it enters:
      discard: 2 cards
    when your turn starts:
      each other player must:
        discard: 1 card

  Valkyrie Unicorn:
    type: ultimate unicorn
    when it enters:
      sacrifice: 1 unicorn
    when your turn starts:
      you may:
        sacrifice: 1 unicorn
      if you do:
        bring: 1 unicorn
        from: the discard pile

  Kittencorn Burglar:
    type: magic
    copies: 2
    when played:
      discard: 1 card
      then:
        take: 2 cards
        from: the discard pile

  Nightmare's Conjuring:
    type: magic
    copies: 2
    when played:
      discard: 1 card
      then:
        bring: 1 unicorn, upgrade or downgrade
        from: the discard pile
