"""The commands. Each is a module of this package, with `configure(parser)` and `run(args)`."""

COMMANDS = {
    "ask": "answer a question put in your own words",
    "verdict": "say what happens in a case, as a referee would",
    "outcomes": "list every way that a case can end",
    "check": "test the claims of case files",
    "explain": "tell or draw the chain of a case",
    "card": "show what a card does",
    "rule": "show a rule, and who says so",
    "house": "show or save the house rules of your table",
    "simulate": "have bots play many games",
    "site": "write the rulings, rules and cards as a static web site",
    "links": "write the links to the app and lessons of a public copy",
    "app": "serve the referee and the table as a web page, with no code in sight",
    "tour": "open the tour in JupyterLab",
}
