import random
from fractions import Fraction

import pandas as pd
import pytest

from tests.browser.clicking import answer_all, assert_usable, press, reach_task
from tests.by_hand import contrast_by_hand
from tests.servers import demo_server
from tests.studies import command, real_population, write_real_study


@pytest.mark.shared_files
def test_twelve_people_go_from_real_test_takers_to_the_report(page, tmp_path):
    study, rng, typed, shown = (
        write_real_study(tmp_path, "sce_numeracy.csv"),
        random.Random(1),
        [],
        [],
    )
    print(command(tmp_path, "design", "--out", "design"))
    with demo_server(study) as demo:
        for _ in range(12):
            reach_task(page, demo.url + "/practice")
            typed.append([rng.randint(40, 100) for _ in range(12)])
            cards = answer_all(page, typed[-1])
            press(page, "Finish")
            shown.append((cards, page.locator("#bonus strong").inner_text()))
        print(command(tmp_path, "export", "--out", "data"))
    print(command(tmp_path, "analyze", "data", "--out", "report"))

    source = pd.read_csv(real_population("sce_numeracy.csv"))
    guesses, people = (pd.read_csv(tmp_path / f"data/{n}.csv") for n in ("guesses", "participants"))
    assert list(people["condition"].value_counts()) == [2] * 6
    for person, own, (cards, bonus) in zip(people.itertuples(), typed, shown, strict=True):
        rows = guesses[guesses["participant"] == person.participant]
        takers = source.iloc[rows["profile_id"] - 1]
        assert list(rows["guess"]) == own
        assert [card[2] for card in cards] == [str(age) for age in takers["age"]]
        assert [card[5] for card in cards] == [f"{average}%" for average in rows["assistant"]]
        misses = [Fraction(g - 20 * c, 100) for g, c in zip(own, takers["correct"], strict=True)]
        cents = int(sum(10 * (1 - miss**2) for miss in misses) + Fraction(1, 2))
        assert bonus == f"${cents / 100:.2f}" == f"${person.bonus:.2f}"

    by_hand = contrast_by_hand(source, pd.read_csv(tmp_path / "design/profiles.csv"), guesses)
    reported = pd.read_csv(tmp_path / "report/estimates.csv").query("arm == 'contrast'").iloc[0]
    print("Bonuses:", *(bonus for _, bonus in shown), "\nContrast:", by_hand, reported["estimate"])
    assert reported["estimate"] == pytest.approx(by_hand, abs=1e-9)
    page.goto((tmp_path / "report/report.html").as_uri())
    assert f"{abs(by_hand):.2f}" in page.locator(".answer").inner_text()
    assert_usable(page)
