"""Amounts of money, always in decimal arithmetic."""

from decimal import ROUND_HALF_UP, Decimal

from babel.numbers import format_currency

NO_CURRENCY = "NONE"  # of a study that pays no money
WITHOUT_MINOR_UNIT = {"JPY", "KRW", "VND", "CLP", "ISK"}


def rounded(amount: Decimal, currency: str) -> Decimal:
    """Half up, to the smallest unit that can be paid."""
    unit = Decimal(1) if currency in WITHOUT_MINOR_UNIT else Decimal("0.01")
    return amount.quantize(unit, ROUND_HALF_UP)


def written(amount: Decimal, currency: str, language: str = "") -> str:
    """As its readers write it. An amount finer than the smallest unit keeps its digits."""
    if currency == NO_CURRENCY:
        return "0"
    payable = rounded(amount, currency)
    digits = payable if payable == amount else amount.normalize()
    return format_currency(digits, currency, locale=language or "en", decimal_quantization=False)


def hourly_pay(base_pay: Decimal, seconds: float) -> Decimal:
    return base_pay * 3600 / Decimal(max(seconds, 1))
