"""Numbers, arithmetic and money, as each language has them."""

import re
from decimal import Decimal
from html import escape, unescape

import pytest
from babel import Locale, localedata
from babel.numbers import format_decimal
from hypothesis import given
from hypothesis import strategies as st

from study_design.experiment.outcomes import Score
from study_design.experiment.questions import Refusal, Whole
from study_design.fieldwork.frozen_study import FrozenStudy
from study_design.formats.older import read_session
from study_design.launch.building import BuiltStudy
from study_design.wording.right_to_left import with_arithmetic_kept
from tests.studies import write_ready_study

ANY = Whole(-9_999_999, 9_999_999)
LANGUAGES = ["en", "de", "de_CH", "fr", "es", "sv", "hi", "ar_EG", "fa", "he", "bn", "my"]


@pytest.mark.parametrize("typed", ["٦٥", "۶۵", "६५", "\u200f65", "٦٥٪", "%65"])
def test_digits_of_any_script_are_a_guess(typed):
    assert Score().scale.parse(typed) == 65


@pytest.mark.parametrize("typed", ["10²", "2³", "1½"])
def test_a_power_or_a_half_is_not_read_as_more_digits(typed):
    with pytest.raises(Refusal, match="not_a_number"):
        ANY.parse(typed)


@pytest.mark.parametrize(("language", "whole", "not_whole"), [("de", ".", ","), ("", ",", ".")])
def test_the_language_tells_thousands_from_decimals(language, whole, not_whole):
    assert ANY.parse(f"1{whole}200", language) == 1200
    for typed in (f"1{not_whole}200", f"1{whole}20", f"0{whole}200"):
        with pytest.raises(Refusal, match="fraction"):
            ANY.parse(typed, language)


@given(st.integers(ANY.low, ANY.high), st.sampled_from(["latn", "default"]))
def test_a_number_is_read_back_as_its_language_writes_it(number, digits):
    for language in LANGUAGES:
        written = format_decimal(number, locale=language, numbering_system=digits)
        assert ANY.parse(written, language) == number, (language, written)


def test_no_language_has_a_decimal_taken_for_thousands():
    for language in localedata.locale_identifiers():
        if not Locale.parse(language).territory:
            with pytest.raises(Refusal):
                ANY.parse(format_decimal(1.234, locale=language), language)


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("כמה זה 20 - 8?", ["20 - 8"]),
        ("-3", ["-3"]),
        *((f"השלימו: {each}", [each]) for each in ("20 - ? = 12", "? - 8 = 12", "4 + 3 = ?")),
        *((f"כמה זה {each}?", [each]) for each in ("₪20 - ₪8", "5! - 3", "20 : 4")),
        ("מה התוצאה? 5 - 3. ולמה?", ["5 - 3"]),
        ("كم يساوي (36 ÷ 4) + 1؟", ["(36 ÷ 4) + 1"]),
        ("אם x < 5, כמה זה 2 - x?", ["x < 5", "2 - x"]),
        ("יותר מ-5 אנשים, ב-2024.", []),
        ("שאלה 3 מתוך 6", []),
    ],
)
def test_arithmetic_and_nothing_else_is_set_left_to_right(text, kept):
    html = with_arithmetic_kept(escape(text))
    assert list(map(unescape, re.findall('<bdi dir="ltr">(.*?)</bdi>', html))) == kept


@given(st.text("אב 12-+()<>&=?x"))
def test_setting_arithmetic_changes_no_text_and_lets_no_markup_through(text):
    html = with_arithmetic_kept(escape(text))
    assert re.sub("</?bdi[^>]*>", "", html) == escape(text)
    assert with_arithmetic_kept(html) == html


@pytest.mark.parametrize(
    ("currency", "due", "due_until_0_7"),
    [
        *((currency, "101", "100.50") for currency in ("UGX", "XOF", "PYG")),
        ("JPY", "101", "101"),
        ("EUR", "100.50", "100.50"),
    ],
)
def test_no_cents_are_owed_where_there_are_none_unless_a_session_promised_them(
    tmp_path, currency, due, due_until_0_7
):
    terms = f"[lab]\n[bonus]\ncurrency = '{currency}'\nmax_per_guess = 20"
    frozen = BuiltStudy.load(write_ready_study(tmp_path, recruiting=terms)).freeze()
    earlier = FrozenStudy.model_validate(
        read_session(frozen.model_dump_json(exclude={"money_unit"}))
    )
    assert [str(each.payable(Decimal("100.5"))) for each in (frozen, earlier)] == [
        due,
        due_until_0_7,
    ]
