"""Amounts of money, always in decimal arithmetic."""

from decimal import ROUND_HALF_UP, Decimal

from babel.numbers import format_currency, get_currency_precision

NO_CURRENCY = "NONE"  # of a study that pays no money
CENT = Decimal("0.01")


def smallest_unit(currency: str) -> Decimal:
    """Nothing is paid in less than hundredths, though a few currencies have thousandths."""
    return CENT if get_currency_precision(currency) else Decimal(1)


def rounded(amount: Decimal, currency: str) -> Decimal:
    """Half up, to the smallest unit that can be paid."""
    return amount.quantize(smallest_unit(currency), ROUND_HALF_UP)


def as_promised(amount: Decimal, currency: str) -> Decimal:
    """For the record. A session may have rounded to cents in a currency that has none."""
    in_cents = amount.quantize(CENT, ROUND_HALF_UP)
    return in_cents if in_cents % 1 else rounded(in_cents, currency)


def written(amount: Decimal, currency: str, language: str = "") -> str:
    """As its readers write it. An amount finer than the smallest unit keeps its digits."""
    if currency == NO_CURRENCY:
        return "0"
    payable = rounded(amount, currency)
    digits = payable if payable == amount else amount.normalize()
    return format_currency(digits, currency, locale=language or "en", decimal_quantization=False)


def hourly_pay(base_pay: Decimal, seconds: float) -> Decimal:
    return base_pay * 3600 / Decimal(max(seconds, 1))
