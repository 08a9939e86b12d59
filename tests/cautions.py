"""Reading warnings as a person is shown them."""


def said(choice):
    """The warnings of a route or an option, as one text."""
    return " ".join(caution.text for caution in choice.confirm)


def on_ending(table):
    """What the first button of the decision in hand warns of, by topic."""
    decision = table.with_warnings(table.waiting[0].seat)[0]
    return {caution.topic: caution.text for caution in decision.buttons[0].confirm}
