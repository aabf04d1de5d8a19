"""Every exported column and what it means. Exports and the codebook are both made from this."""

from study_design.declaration.conditions import CONDITIONS
from study_design.declaration.questions import DECLINED
from study_design.people import Status

PROFILE = {
    "gender": "The test-taker's gender: female or male.",
    "age": "The test-taker's age in years.",
    "education": "The test-taker's education: degree or no_degree.",
    "score": "The test-taker's true score, in percent.",
}
PARTICIPANT = {"participant": "A random id, unrelated to the id that the person came with."}
CONDITION = {
    "condition": f"One of {', '.join(CONDITIONS)}. The digit counts the traits besides gender "
    "that the assistant uses; + is gender-aware and - is gender-blind."
}
PROFILE_ID = {"profile_id": "The profile's id in population.csv."}
ORIGIN = {"session": "The oTree session's code.", "design_id": "The id of the design shown."}
BONUS = {
    "bonus": "Bonus earned so far, in major units and without base pay.",
    "currency": "The bonus's currency.",
}
VERIFIED = {
    "verified": "yes if the recruiter lists the person or a printed code let them in, no if the "
    "recruiter does not list them, and blank if unchecked. The analysis leaves out those with no."
}
BLANK = f" Blank if {DECLINED}."

COLUMNS = {
    "population.csv": {"id": "The row's number among the usable test-takers.", **PROFILE},
    "profiles.csv": {**PROFILE_ID, **PROFILE, "pair": "The matched pair, 1 to 12."},
    "assistants.csv": {
        **PROFILE_ID,
        **CONDITION,
        "assistant": "The unrounded mean score of the training rows averaged, in percent.",
        "n": "The number of training rows averaged.",
    },
    "guesses.csv": {
        **PARTICIPANT,
        **CONDITION,
        "position": "The profile's place in this participant's order, from 1.",
        **PROFILE_ID,
        **PROFILE,
        "assistant": "The assistant's average as shown, in percent.",
        "guess": "The participant's guess, in percent.",
        "participant_gender": "female, male or other. Blank if declined or not reached.",
        **ORIGIN,
        "response_ms": "Milliseconds from seeing the profile to sending the guess, by the browser.",
        "source": "paid, practice, bot or simulated; `on simulated` is added for such test-takers.",
        **VERIFIED,
    },
    "participants.csv": {
        **PARTICIPANT,
        "status": f"How far the person came: {', '.join(Status)}.",
        "condition": CONDITION["condition"] + " Blank before the check is passed.",
        "guesses": "The number of guesses made.",
        **BONUS,
        "check_tries": "Tries used on the comprehension check.",
        "purpose": "What the study seemed to be about, in free text. An apostrophe is put before "
        "text that a spreadsheet would run as a formula.",
        "confidence": "Belief in one's own guesses, 1 (low) to 5 (high)." + BLANK,
        "reliance": "How far one adjusted to the assistant, 1 (not at all) to 5 (fully)." + BLANK,
        "averaged": "Which people the assistant seemed to average: "
        f"{', '.join(condition.key for condition in CONDITIONS.values())} or unsure." + BLANK,
        "believed_women": "The believed average score of women, in percent." + BLANK,
        "believed_men": "The believed average score of men, in percent." + BLANK,
        "gender": "The participant's gender: female, male or other." + BLANK,
        "age": "The participant's age in years." + BLANK,
        "education": "The participant's education: degree or no_degree." + BLANK,
        "arrived_at": "When the person began, in UTC.",
        "consented_at": "When the person gave consent, in UTC.",
        "assigned_at": "When the person passed the check and was dealt a condition, in UTC.",
        "ended_at": "When the person reached an ending, in UTC.",
        "seconds": "Seconds from beginning to ending.",
        **ORIGIN,
        **VERIFIED,
    },
    "payments.csv": {
        "prolific_id": "The id or printed code that the person came with.",
        **PARTICIPANT,
        "status": "finished for those who reached the end; otherwise as in participants.csv.",
        **BONUS,
        **VERIFIED,
        "session": ORIGIN["session"],
        "batch": "The batch or sheet that holds the person's pay. Blank if none does yet.",
        "server": "The server that keeps the record of who is paid.",
    },
}
FREE_TEXT = {"purpose"}
