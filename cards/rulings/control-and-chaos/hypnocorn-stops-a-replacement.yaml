title: If Hypnocorn stops Black Knight Unicorn, can another card still save my Unicorn?
answer: No. The destroy happens after all, and cannot be replaced a second time.
tags: [stopping-effects, replacement]
authority: wiki
source: http://unstablegameswiki.com/index.php?direction=prev&oldid=31896&title=UU_Game_Terminology_-_Replacement
base: control
players:
  Ada:
    hand: [Unicorn Poison, Yoink!]
    stable: [Hypnocorn]
  Bo:
    stable: [Weeniecorn, Black Knight Unicorn, Unicorn Bribe]
moves:
  - Ada plays Unicorn Poison
  - Ada destroys Weeniecorn
  - Bo uses Black Knight Unicorn
  - Ada uses Hypnocorn
expect:
  outcomes: 1
  always:
    - Weeniecorn in discard; Black Knight Unicorn in Bo's stable; Unicorn Bribe in Bo's stable
