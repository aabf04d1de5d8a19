"""What researchers read of each response. `Vocabulary.say` fills in {yes}, {mark} and the outcome.

A phrase is empty where there is nothing to say. One that adds a sentence starts with a space.
"""

from functools import cache

SHARE_POINTS = "percentage points of share"

GUESSES = {
    "title": "Guess how people scored on a test",
    "answers": "guesses",
    "unfit": "",
    "unit": "{points}",
    "column": "The participant's {step}guess, {in_units}.",
    "task": "guess the percent score",
    "pay": "Each guess earns up to {most} under squared loss, and nothing at {zero_at} {point}s "
    "off. {below_zero}",
    "simulated": "",
    "measure": "the mean guess about",
    "rises": "guesses about",
    "truth": "scores",
    "loss": "Mean squared error",
    "loss_unit": "squared points",
    "loss_difference": "squared points",
    "loss_level": " squared points",
    "loss_meaning": "The mean squared error is the mean of the squared distance between a guess "
    "and the true score.",
    "mean": "the mean guess",
    "is_yes": "{mark} or more",
    "is_no": "under {mark}",
    "agreeing": "A guess, the assistant's number and the true score each count as a yes from the "
    "pass mark of {mark} up.",
    "judged": "put {first} {where} {second}",
    "scored": "scored",
    "level": "level with",
    "above": "above",
    "below": "below",
    "benchmarks": "",
    "true_gap": "",
    "near_the_mark": "",
    "planned_mark": "Where a rate needs a yes or a no, a guess, an assistant's number or a score "
    "of {mark} or more counts as a yes.{source}",
    "passing": "Suppose that a guess or an assistant's number of {mark} or more passes the "
    "test-taker.",
    "other_mark": " The option --pass-mark tries another mark.",
    "moves": "guesses move",
    "pass_through": " This equals reliance only for people who simply blend the assistant with "
    "their own view. Those who allow for what it knew can rely on it more than it shows.",
    "reliance": "Reliance is the share of the way from their first guess to the assistant that "
    "people moved: 0 is ignoring it, and 1 is copying it.",
}
DECISIONS = {
    "title": "Decide whom you would hire",
    "answers": "decisions",
    "unfit": "{share} of the {people} reach the pass mark of {mark}, which leaves nothing to "
    "decide. Set `experiment.pass_mark` near their average, {average}.",
    "unit": SHARE_POINTS,
    "column": "The participant's {step}decision: 1 for {yes}, and otherwise 0.",
    "task": "answer “{task[title]}” with “{task[yes]}” or “{task[no]}”",
    "pay": "Each right decision earns {most}.",
    "simulated": "The simulated people decide by a guess of the score. ",
    "measure": "the share of {yes} for",
    "rises": "the chances of {yes} for",
    "truth": "the share who reach the mark",
    "loss": "Share of wrong decisions",
    "loss_unit": "percent",
    "loss_difference": "points",
    "loss_level": "%",
    "loss_meaning": "A decision is wrong if it is {yes} for a score under {mark}, or is not "
    "{yes} for any other.",
    "mean": "the share of {yes}",
    "is_yes": "{yes}",
    "is_no": "not {yes}",
    "agreeing": "The assistant counts as choosing {yes} where it shows {mark} or more, and that "
    "choice is right for a score of as much.",
    "judged": "chose {yes} for {first} {where} for {second}",
    "scored": "reached the pass mark ({mark})",
    "level": "as often as",
    "above": "more often than",
    "below": "less often than",
    "benchmarks": " The assistant counts as choosing {yes} where it shows {mark} or more.",
    "true_gap": " The true gap is in the share who scored {mark} or more.",
    "near_the_mark": " Near the pass mark, that can turn the advice about a whole group.",
    "planned_mark": "{yes} is right for a score of {mark} or more. Any assistant counts as "
    "choosing it where it shows that much.",
    "passing": "A participant passes a test-taker by choosing {yes}. For the assistant, suppose "
    "that a number of {mark} or more passes the test-taker.",
    "other_mark": "",
    "moves": "the share of {yes} moves",
    "pass_through": "",
    "reliance": "Reliance is how often people changed a first decision that the assistant's "
    "number spoke against, from 0 for never to 1 for always.",
}
# By response and kind of outcome, the phrases that take the place of those above.
FOR_OUTCOMES = {
    ("guess", "event"): {
        "title": "Estimate chances from short profiles",
        "task": "give the chance that the {person} {what}",
    },
    ("decision", "event"): {
        "title": "Answer yes or no about short profiles",
        "simulated": "The simulated people decide by a guess of the chance. ",
        "unfit": "The event happened to {share} of the {people}, which leaves nothing to decide. "
        'Check `population.score`, or ask for its chance with `response = "guess"`.',
    },
    ("guess", "number"): {
        "title": "Make estimates from short profiles",
        "task": "guess the {what}",
    },
    ("decision", "number"): {
        "title": "Answer yes or no about short profiles",
        "simulated": "The simulated people decide by a guess of the {what}. ",
    },
}


@cache
def phrases_of(response: str, outcome: str) -> dict[str, str]:
    usual = {"guess": GUESSES, "decision": DECISIONS}[response]
    return usual | FOR_OUTCOMES.get((response, outcome), {})
