"""What researchers read of each response. `Vocabulary.say` fills in {yes} and {mark}.

A phrase is empty where there is nothing to say. One that adds a sentence starts with a space.
"""

SHARE_POINTS = "percentage points of share"

GUESSES = {
    "title": "Guess how people scored on a test",
    "answers": "guesses",
    "unit": "{points}",
    "column": "The participant's {step}guess, in percent.",
    "task": "guess the percent score",
    "pay": "Each guess earns up to {most} under squared loss, and nothing at {zero_at} points off. "
    "{below_zero}",
    "simulated": "",
    "measure": "the mean guess about",
    "rises": "guesses about",
    "truth": "scores",
    "loss": "Mean squared error",
    "loss_unit": "squared points",
    "judged": "put {first} {where} {second}",
    "scored": "scored",
    "level": "level with",
    "above": "above",
    "below": "below",
    "benchmarks": "",
    "near_the_mark": "",
    "planned_mark": "The exploratory comparison of automation with assistance counts a guess, an "
    "average or a score of {mark:g}% or more as a pass.{source}",
    "passing": "Suppose that a guess or average of {mark:g}% or more passes the test-taker.",
    "other_mark": " The option --pass-mark tries another mark.",
    "moves": "guesses move",
    "pass_through": " This equals reliance only for people who simply blend the assistant with "
    "their own view. Those who allow for what was averaged can rely on it more than it shows.",
    "reliance": "Reliance is the share of the way from their first guess to the assistant that "
    "people moved: 0 is ignoring it, and 1 is copying it.",
}
DECISIONS = {
    "title": "Decide whom you would hire",
    "answers": "decisions",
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
    "judged": "chose {yes} for {first} {where} for {second}",
    "scored": "reached the pass mark ({mark:g}%)",
    "level": "as often as",
    "above": "more often than",
    "below": "less often than",
    "benchmarks": " The assistant counts as choosing {yes} where it shows {mark:g}% or more, and "
    "the true gap is in the share who scored that much.",
    "near_the_mark": " Near the pass mark, that can turn the advice about a whole group.",
    "planned_mark": "{yes} is right for a score of {mark:g}% or more. The assistant counts as "
    "choosing it where it shows that much.",
    "passing": "A participant passes a test-taker by choosing {yes}. For the assistant, suppose "
    "that an average of {mark:g}% or more passes the test-taker.",
    "other_mark": "",
    "moves": "the share of {yes} moves",
    "pass_through": "",
    "reliance": "Reliance is how often people changed a first decision that the assistant's "
    "average spoke against, from 0 for never to 1 for always.",
}
