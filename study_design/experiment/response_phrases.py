"""What researchers read of each response. `Vocabulary.say` fills in {yes}, {mark} and the outcome.

A phrase is empty where there is nothing to say. One that adds a sentence starts with a space.
"""

from functools import cache

SHARE_POINTS = "percentage points of share"

# Whatever the response.
OUTCOME = {
    "outcome": "",
    "rescaled": "",
    "truly_yes": "about people who scored {mark} or more",
    "truly_no": "about people who scored under {mark}",
    "true_column": "the {noun}",
    "reach": "of which {first} and {second} reach the mark",
    "figure1_title": "{whose} scores",
    "figure1": "Mean scores of all {takers} {people}",
    "mark_heading": "The pass mark",
    "selection": "Passed (parity)",
    "false_positive": "Wrongly passed",
    "false_negative": "Wrongly failed",
    "passed": "passed",
    "passes_all": "passes everyone or nobody",
    "pass_rates": "pass rates",
    "in_group": "and asks how much more the first kind is favoured by participants of that kind "
    "than by those of the second. A positive figure means that people favour their like.",
}
GUESSES = {
    "title": "Guess how people scored on a test",
    "answers": "guesses",
    "unfit": "",
    "unit": "{points}",
    "gap_unit": "percentage points",
    "column": "The participant's {step}guess, {in_units}.",
    "task": "guess the percent score",
    "pay": "Each guess earns up to {most} under squared loss, and nothing at {zero_at} {point}s "
    "off. {below_zero}",
    "simulated": "",
    "measure": "the mean guess about",
    "rises": "guesses about",
    "truth": "scores",
    "loss": "Mean squared error",
    "loss_unit": "squared {point}s",
    "loss_difference": "squared {point}s",
    "loss_level": " squared {point}s",
    "loss_meaning": "The mean squared error is the mean of the squared distance between a guess "
    "and the true {noun}.",
    "mean": "the mean guess",
    "is_yes": "{mark} or more",
    "is_no": "under {mark}",
    "agreeing": "A guess, the assistant's number and the true {noun} each count as a yes from the "
    "pass mark of {mark} up.",
    "judged": "put {first} {where} {second}",
    "scored": "{first} scored {where} {second}",
    "level": "level with",
    "above": "above",
    "below": "below",
    "benchmarks": "",
    "true_gap": "",
    "near_the_mark": "",
    "planned_mark": "Where a rate needs a yes or a no, a guess, an assistant's number or a {noun} "
    "of {mark} or more counts as a yes.{source}",
    "mark_alone": "Where a rate needs a yes or a no, a guess or a {noun} of {mark} or more counts "
    "as a yes.{source}",
    "passing": "Suppose that a guess or an assistant's number of {mark} or more passes the "
    "{person}.",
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
    "gap_unit": "percentage points",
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
    "loss_meaning": "A decision is wrong if it is {yes} for a {noun} under {mark}, or is not "
    "{yes} for any other.",
    "mean": "the share of {yes}",
    "is_yes": "{yes}",
    "is_no": "not {yes}",
    "agreeing": "The assistant counts as choosing {yes} where it shows {mark} or more, and that "
    "choice is right for a {noun} of as much.",
    "judged": "chose {yes} for {first} {where} for {second}",
    "scored": "{first} reached the pass mark ({mark}) {where} {second}",
    "level": "as often as",
    "above": "more often than",
    "below": "less often than",
    "benchmarks": " The assistant counts as choosing {yes} where it shows {mark} or more.",
    "true_gap": " The true gap is in the share who scored {mark} or more.",
    "near_the_mark": " Near the pass mark, that can turn the advice about a whole group.",
    "planned_mark": "{yes} is right for a {noun} of {mark} or more. Any assistant counts as "
    "choosing it where it shows that much.",
    "mark_alone": "{yes} is right for a {noun} of {mark} or more.",
    "passing": "A participant passes a test-taker by choosing {yes}. For the assistant, suppose "
    "that a number of {mark} or more passes the {person}.",
    "other_mark": "",
    "moves": "the share of {yes} moves",
    "pass_through": "",
    "reliance": "Reliance is how often people changed a first decision that the assistant's "
    "number spoke against, from 0 for never to 1 for always.",
}

# The phrases below take the place of those above. An event's {what} follows one person, as in
# "repaid the loan". A number's may be singular or plural, so it is never a verb's subject.
UNSIGNED = {  # for an outcome that may be good or bad
    "in_group": "and asks how much higher the answers about the first kind are, relative to the "
    "second, from participants of that kind than from the others. A positive figure means that "
    "people give higher answers about their like.",
}
EVENT = UNSIGNED | {
    "outcome": " The event is that the {person} {what}.",
    "rescaled": " In {arms}, the assistant's number is written as “{shown_as}”, and need not be a "
    "chance. The analysis takes it for one{ends}. So it counts as a yes from {own_mark} up.",
    "truly_yes": "where the {person} {what}",
    "truly_no": "where it is not true that the {person} {what}",
    "truth": "the rate of the event",
    "reach": "where the event happened to {first} and {second}",
    "figure1_title": "The event that the {person} {what}",
    "figure1": "The rate of the event among all {takers} {people}",
    "mark_heading": "What counts as a yes",
    "selection": "Yes (parity)",
    "false_positive": "False positives",
    "false_negative": "False negatives",
    "passed": "said yes for",
    "passes_all": "says yes for everyone or for nobody",
    "pass_rates": "rates of yes",
    "other_mark": "",
}
NUMBER = UNSIGNED | {
    "outcome": " The value that is judged is each {person}'s {what}.",
    "rescaled": " In {arms}, the assistant's number is written as “{shown_as}”, and need not be a "
    "prediction of {what}. The analysis takes it for one{ends}.",
    "true_column": "{what}",
    "figure1_title": "{whose} {what}",
    "figure1": "Mean {what} of all {takers} {people}",
    "truly_yes": "about {people} with a true value of {mark} or more",
    "truly_no": "about {people} with a true value under {mark}",
}
FOR_OUTCOMES = {
    ("guess", "event"): EVENT
    | {
        "title": "Estimate chances from short profiles",
        "task": "give the chance that the {person} {what}",
        "column": "The participant's {step}guess of the chance that the {person} {what}, in "
        "percent.",
        "measure": "the mean chance given for",
        "rises": "the chances given for",
        "mean": "the mean chance given",
        "loss_meaning": "The mean squared error is the mean of the squared distance between a "
        "guess and the outcome, which is 100 if the {person} {what}, and otherwise 0.",
        "agreeing": "A guess and the assistant's number each count as a yes from {mark} up, and a "
        "yes is right if the {person} {what}.",
        "judged": "put the chance for {first} {where} that for {second}",
        "scored": "the rate of the event for {first} was {where} that for {second}",
        "true_gap": " The true gap is in the rate of the event.",
        "planned_mark": "Where a rate needs a yes or a no, a guess or an assistant's number of "
        "{mark} or more counts as a yes. A yes is right if the {person} {what}.",
        "mark_alone": "Where a rate needs a yes or a no, a guess of {mark} or more counts as a "
        "yes. A yes is right if the {person} {what}.",
        "passing": "Suppose that a guess or an assistant's number of {mark} or more is a yes, "
        "which says that the {person} {what}.",
    },
    ("decision", "event"): EVENT
    | {
        "title": "Answer yes or no about short profiles",
        "simulated": "The simulated people decide by a guess of the chance. ",
        "unfit": "The event happened to {share} of the {people}, which leaves nothing to decide. "
        'Check `population.score`, or ask for its chance with `response = "guess"`.',
        "loss_meaning": "A decision is wrong if it is not {yes} where the {person} {what}, or is "
        "{yes} anywhere else.",
        "agreeing": "The assistant counts as choosing {yes} where it shows {mark} or more, and "
        "that choice is right if the {person} {what}.",
        "scored": "the event happened to {first} {where} to {second}",
        "true_gap": " The true gap is in the rate of the event.",
        "near_the_mark": " Near {mark}, that can turn the advice about a whole group.",
        "planned_mark": "{yes} is right if the {person} {what}. Any assistant counts as choosing "
        "it where it shows {mark} or more.",
        "mark_alone": "The answer {yes} is right if the {person} {what}.",
        "passing": "A participant who chooses {yes} says that the {person} {what}. For the "
        "assistant, suppose that a number of {mark} or more says the same.",
    },
    ("guess", "number"): NUMBER
    | {
        "title": "Make estimates from short profiles",
        "task": "guess the {person}'s {what}",
        "gap_unit": "{points}",
        "truth": "{what}",
        "scored": "{first} stood {where} {second} in average {what}",
    },
    ("decision", "number"): NUMBER
    | {
        "title": "Answer yes or no about short profiles",
        "simulated": "The simulated people decide by a guess of the {what}. ",
        "true_gap": " The true gap is in the share with a value of {mark} or more.",
        "passing": "A participant passes the {person} by choosing {yes}. For the assistant, "
        "suppose that a number of {mark} or more does so.",
    },
}


@cache
def phrases_of(response: str, outcome: str) -> dict[str, str]:
    usual = OUTCOME | {"guess": GUESSES, "decision": DECISIONS}[response]
    return usual | FOR_OUTCOMES.get((response, outcome), {})
