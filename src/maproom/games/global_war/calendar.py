"""Dates. A round is half a year, and July 1936 is date 1."""


def july(year: int) -> int:
    return 2 * (year - 1936) + 1


def january(year: int) -> int:
    return july(year) - 1


def date_name(date: int) -> str:
    return f"{'July' if date % 2 else 'January'} {1936 + date // 2}"
