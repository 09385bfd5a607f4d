# Other wordings of the rulings in cards/rulings/first-edition that each show one rule.
# docs/architecture.md has the format.

shrinkray-with-a-short-nursery:
  asked:
    - not enough babies for unicorn shrinkray
    - how many babies do i get from shrinkray
